local folder = Instance.new("Folder")
for i = 1, 50 do
	Instance.new("IntValue", folder).Name = `n{i % 25}`
end
local children = folder:GetChildren()
print(folder.n3 == children[3])
children[3]:Destroy()
print(folder.n3 == children[28])
children[1].Name = "n3"
print(folder.n3 == children[1], folder.n1 == children[26])
--> true
--> true
--> true true

local Debris = game:GetService("Debris")
for _, lifetime in { 3, false } do
	local part = Instance.new("Part", workspace)
	Debris:AddItem(part, lifetime or nil)
	part.Destroying:Wait()
	print(time())
end
--> 3
--> 13
local folder = Instance.new("Folder")
for index = 1, 1002 do
	local item = Instance.new("Folder", folder)
	item.Name = index
	Debris:AddItem(item, 1)
end
print(#folder:GetChildren(), folder:GetChildren()[1])
--> 1000 3
Debris:AddItem(workspace, 0)
task.wait(2)
print(#folder:GetChildren(), workspace.Parent == game)
--> 0 true

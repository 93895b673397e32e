local model = Instance.new("Model")
local part = Instance.new("Part", model)
local inside, outside = Instance.new("ObjectValue", model), Instance.new("ObjectValue", model)
Instance.new("Folder", model).Archivable = false
inside.Value, outside.Value = part, workspace
part.Anchored = true
part:SetAttribute("Hp", 5)
part:AddTag("Lava")
local copy = model:Clone()
local children = copy:GetChildren()
part:SetAttribute("Hp", 6)
print(#children, children[2].Value == copy.Part, children[3].Value, copy.Part.Anchored, copy.Part:GetAttribute("Hp"))
--> 3 true Workspace true 5
print(copy.Part:HasTag("Lava"), model.Folder:Clone(), #Instance.fromExisting(model):GetChildren())
--> true nil 0

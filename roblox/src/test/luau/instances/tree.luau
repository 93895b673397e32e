local model = Instance.new("Model", workspace)
local folder = Instance.new("Folder", model)
local part = Instance.new("Part", folder)
print(part:GetFullName(), model.Folder.Part == part, #model:GetDescendants(), game.Workspace == workspace)
--> Workspace.Model.Folder.Part true 2 true
print(model:FindFirstChild("Part"), model:FindFirstChild("Part", true), model:FindFirstChildWhichIsA("BasePart", true))
--> nil Part Part
print(part:FindFirstAncestorOfClass("Model"), part:FindFirstAncestorWhichIsA("WorldRoot"), model:IsAncestorOf(part))
--> Model Workspace true
print(pcall(function()
	model.Parent = part
end))
--> false test:11: Attempt to set parent of Workspace.Model to Workspace.Model.Folder.Part would result in circular reference
print(pcall(function()
	return model.Nope
end))
--> false test:15: Nope is not a valid member of Model "Workspace.Model"
model:Destroy()
print(model.Parent, part.Parent, #model:GetChildren())
--> nil nil 0
print(pcall(function()
	part.Parent = workspace
end))
--> false test:22: The Parent property of Part is locked, current parent: NULL, new parent Workspace
print(pcall(workspace.Destroy, workspace))
--> false The Parent property of Workspace is locked, current parent: Game, new parent NULL
print(pcall(Instance.new, "BasePart"))
--> false Unable to create an Instance of type "BasePart"
print(pcall(game.GetService, game, "Part"))
--> false 'Part' is not a valid Service name

local CollectionService = game:GetService("CollectionService")
local function log(signal, label)
	signal:Connect(function(what)
		print(label, what)
	end)
end
log(CollectionService:GetInstanceAddedSignal("Lava"), "added")
log(CollectionService:GetInstanceRemovedSignal("Lava"), "removed")
log(CollectionService.TagAdded, "first")
log(CollectionService.TagRemoved, "last")
local model = Instance.new("Model")
local part = Instance.new("Part", model)
CollectionService:AddTag(part, "Lava")
print(#CollectionService:GetTagged("Lava"), CollectionService:HasTag(part, "Lava"))
--> 0 true
model.Parent = workspace
model:AddTag("Lava")
print(#CollectionService:GetTagged("Lava"), unpack(CollectionService:GetAllTags()))
--> 2 Lava
--> first Lava
--> added Part
--> added Model
CollectionService:RemoveTag(model, "Lava")
--> removed Model
model:Destroy()
--> last Lava
--> removed Part
task.wait()
print(#CollectionService:GetAllTags(), unpack(CollectionService:GetTags(part)))
--> 0 Lava

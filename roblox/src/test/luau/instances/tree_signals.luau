local outer = Instance.new("Folder", workspace)
local model = Instance.new("Model")
local part = Instance.new("Part", model)
local function log(instance, event)
	instance[event]:Connect(function(...)
		print(event, ...)
	end)
end
log(outer, "ChildAdded")
log(outer, "ChildRemoved")
log(workspace, "DescendantAdded")
log(workspace, "DescendantRemoving")
log(part, "AncestryChanged")
log(part, "Destroying")
model.Parent = outer
task.wait()
--> ChildAdded Model
--> DescendantAdded Model
--> DescendantAdded Part
--> AncestryChanged Model Folder
model:Destroy()
--> DescendantRemoving Model
--> DescendantRemoving Part
--> ChildRemoved Model
--> AncestryChanged Model nil
--> Destroying
--> AncestryChanged Part nil

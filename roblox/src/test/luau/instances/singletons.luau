print(game:Clone(), workspace:Clone(), workspace.Terrain:Clone())
--> nil nil nil
print(pcall(Instance.fromExisting, workspace))
--> false Unable to create an Instance of type "Workspace"
local actor = Instance.new("Actor")
print(actor:GetActor() == actor, pcall(actor.FindFirstDescendant, actor, "x"))
--> true false FindFirstDescendant is not enabled

print(pcall(workspace.Raycast, workspace))
--> false WorldRoot:Raycast() is not emulated on an embedded client; run this in Studio, or supply it with warden.stub
print(pcall(function()
	return Instance.new("TextLabel").TextBounds
end))
--> false test:4: TextLabel.TextBounds is not emulated on an embedded client; run this in Studio, or supply it with warden.set
print(game:GetService("PathfindingService").ClassName)
--> PathfindingService

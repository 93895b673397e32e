local ada = warden.addPlayer("Ada")
warden.stub("Player", "IsInGroup", function(player, id)
	task.wait(1)
	return player == ada and id == 7, "more"
end)
print(ada:IsInGroup(7))
--> true more
warden.stub("Player", "IsInGroup", nil)
print((pcall(ada.IsInGroup, ada, 7)))
--> false

-- A stub serves subclasses too.
warden.stub("WorldRoot", "Raycast", function(_, origin)
	return { Position = origin }
end)
print(workspace:Raycast(Vector3.one, Vector3.yAxis).Position)
--> 1, 1, 1
print(pcall(warden.stub, "Playr", "Kick", print))
--> false invalid argument #1 to 'stub' (Playr is not a class)
print(pcall(warden.stub, "Player", "Name", print))
--> false invalid argument #2 to 'stub' (Name is not a method of Player)
print(pcall(warden.stub, "Player", "Kick", print))
--> false invalid argument #2 to 'stub' (Kick is emulated, and needs no stub)

local frame = Instance.new("Frame")
frame:GetPropertyChangedSignal("AbsoluteSize"):Connect(function()
	print(frame.AbsoluteSize)
end)
warden.set(frame, "AbsoluteSize", Vector2.new(80, 60))
--> 80, 60
warden.set(game, "PlaceId", 12)
print(game.PlaceId)
--> 12
print(pcall(warden.set, frame, "AbsoluteSize", 1))
--> false Unable to assign property AbsoluteSize. Vector2 expected, got number
print(pcall(warden.set, frame, "ClassName", "Part"))
--> false invalid argument #2 to 'set' (ClassName is computed here, and cannot be set)

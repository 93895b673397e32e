local part = Instance.new("Part")
local changes = {}
part.Changed:Connect(function(name)
	table.insert(changes, name)
end)
local function flush()
	task.wait()
	print(table.concat(changes, " "))
	table.clear(changes)
end
part.Position = Vector3.new(1, 2, 3)
flush()
--> CFrame Position
part.Orientation = Vector3.new(10, 20, 30)
flush()
--> CFrame Orientation Rotation
print(part.Position, part.Orientation)
--> 1, 2, 3 10, 20, 30
print(part.CFrame.Rotation:FuzzyEq(CFrame.fromOrientation(math.rad(10), math.rad(20), math.rad(30))))
--> true
part.CFrame = CFrame.Angles(math.rad(10), math.rad(20), math.rad(30))
print(part.Position, part.Rotation)
--> 0, 0, 0 10, 20, 30
flush()
--> CFrame Position Orientation Rotation
part.CFrame = CFrame.new(0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2)
print(part.CFrame == CFrame.identity)
--> true

part = Instance.new("Part")
print(part.BrickColor, part.brickColor)
--> Medium stone grey Medium stone grey
part.BrickColor = BrickColor.new("Bright red")
print(part.Color:ToHex(), part.BrickColor)
--> c4281c Bright red
part.Color = Color3.new(0.999, 0, 0)
print(part.Color, part.BrickColor)
--> 1, 0, 0 Really red
for index = 0, 127 do
	part.BrickColor = BrickColor.palette(index)
	assert(part.BrickColor.Color == BrickColor.palette(index).Color)
end
part.Size = Vector3.new(-1, 5000, 3)
print(part.Size == Vector3.new(0.001, 2048, 3))
--> true

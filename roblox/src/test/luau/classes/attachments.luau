local part = Instance.new("Part")
part.CFrame = CFrame.fromMatrix(Vector3.new(10, 0, 0), -Vector3.zAxis, Vector3.yAxis)
local attachment = Instance.new("Attachment")
attachment.Position = Vector3.xAxis
print(attachment.WorldPosition, attachment.Axis, attachment.SecondaryAxis)
--> 1, 0, 0 1, 0, 0 0, 1, 0
attachment.Parent = part
print(attachment.WorldPosition, attachment.WorldOrientation)
--> 10, 0, -1 0, 90, 0
attachment.WorldPosition = Vector3.new(10, 5, -2)
print(attachment.Position == Vector3.new(2, 5, 0))
--> true
local nested = Instance.new("Attachment", attachment)
nested.Position = Vector3.yAxis
print(nested.WorldPosition)
--> 10, 6, -2
attachment.WorldOrientation = Vector3.zero
print(attachment.Orientation)
--> 0, -90, 0
nested.Axis = Vector3.new(1, 1, 0)
print(nested.SecondaryAxis:FuzzyEq(Vector3.new(-1, 1, 0).Unit), nested.Orientation)
--> true 0, 0, 45
nested.SecondaryAxis = Vector3.new(1, 1, 5)
print(nested.SecondaryAxis:FuzzyEq(Vector3.zAxis))
--> true

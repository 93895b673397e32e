local function rounded(...)
	local values = { ... }
	for i, value in values do
		values[i] = math.round(value * 1000) / 1000 + 0
	end
	return table.concat(values, " ")
end
local function show(frame)
	print(rounded(frame:GetComponents()))
end
local quarter = math.pi / 2

print(CFrame.new(1, 2, 0.1), CFrame.new() == CFrame.identity, CFrame.identity.LookVector)
--> 1, 2, 0.100000001, 1, 0, 0, 0, 1, 0, 0, 0, 1 true -0, -0, -1
local frame = CFrame.new(Vector3.new(5, 10, 0)) * CFrame.new(0, 0, 0, 0, 0, 1, 0, 1, 0, -1, 0, 0)
print(frame.X, frame.Position, frame.RightVector, frame.UpVector, frame.ZVector, frame.Rotation.Y)
--> 5 5, 10, 0 0, 0, -1 0, 1, 0 1, 0, 0 0
print(frame * Vector3.xAxis, (frame + Vector3.one).Position, (frame - Vector3.one).Position)
--> 5, 10, -1 6, 11, 1 4, 9, -1
print(frame:PointToWorldSpace(), frame:PointToWorldSpace(Vector3.zAxis, Vector3.yAxis))
--> 5, 10, 0 6, 10, 0 5, 11, 0
print(frame:PointToObjectSpace(Vector3.new(6, 10, 0)), frame:VectorToWorldSpace(Vector3.zAxis), frame:VectorToObjectSpace(Vector3.xAxis))
--> 0, 0, 1 1, 0, 0 0, 0, 1
print(frame:ToWorldSpace(CFrame.new(0, 0, 2)).Position, frame:ToObjectSpace(frame) == CFrame.identity)
--> 7, 10, 0 true

-- One quarter turn about Y, made in every way.
for _, same in {
	CFrame.Angles(0, quarter, 0),
	CFrame.fromOrientation(0, quarter, 0),
	CFrame.fromEulerAngles(0, quarter, 0, Enum.RotationOrder.ZYX),
	CFrame.fromAxisAngle(Vector3.new(0, 7, 0), quarter),
	CFrame.new(0, 0, 0, 0, 3, 0, 3),
	CFrame.new(Vector3.zero, -Vector3.xAxis),
	CFrame.lookAlong(Vector3.zero, Vector3.new(-4, 0, 0)),
	CFrame.fromMatrix(Vector3.zero, -Vector3.zAxis, Vector3.yAxis),
	CFrame.fromRotationBetweenVectors(Vector3.zAxis, Vector3.new(2, 0, 0)),
	CFrame.new(0, 0, 0, 0, 0, 3, 0, 2, 1, -5, 1, 0):Orthonormalize(),
} do
	assert(same:FuzzyEq(frame.Rotation), tostring(same))
end
print(frame:FuzzyEq(frame * CFrame.Angles(0.001, 0, 0)), frame:FuzzyEq(frame + Vector3.one))
--> false false

show(CFrame.lookAt(Vector3.zero, Vector3.yAxis))
--> 0 0 0 0 1 0 0 0 -1 -1 0 0
show(CFrame.lookAt(Vector3.zero, -Vector3.zAxis, Vector3.xAxis))
--> 0 0 0 0 1 0 -1 0 0 0 0 1
show(CFrame.identity:Lerp(frame, 0.5))
--> 2.5 5 0 0.707 0 0.707 0 1 0 -0.707 0 0.707
print(rounded((CFrame.fromRotationBetweenVectors(Vector3.xAxis, -Vector3.xAxis) * Vector3.xAxis).X))
--> -1
print(rounded(CFrame.Angles(0.1, 0.2, 0.3):ToEulerAnglesXYZ()), rounded(CFrame.fromEulerAnglesYXZ(0.1, 0.2, 0.3):ToOrientation()))
--> 0.1 0.2 0.3 0.1 0.2 0.3
print(rounded(CFrame.fromEulerAngles(1, -2, 0.5, Enum.RotationOrder.YZX):ToEulerAngles(Enum.RotationOrder.YZX)))
--> 1 -2 0.5
local axis, angle = frame:Inverse():ToAxisAngle()
print(axis, rounded(angle, frame:AngleBetween(frame:Inverse())), CFrame.identity:ToAxisAngle())
--> 0, -1, 0 1.571 3.142 1, 0, 0 0

print(pcall(CFrame.new, 1, 2, 3, 4))
--> false Invalid number of arguments: 4
print(pcall(CFrame.new, frame))
--> false invalid argument #1 to 'new' (Vector3 expected, got CFrame)
print(pcall(function() return Vector3.one * frame end))
--> false test:65: invalid argument #1 (CFrame expected, got Vector3)
print(pcall(frame.Inverse))
--> false missing argument #1 to 'Inverse' (CFrame expected)

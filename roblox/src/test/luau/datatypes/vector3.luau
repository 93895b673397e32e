local v = Vector3.new(3, 4, 12)
print(typeof(v), type(v), v == vector.create(3, 4, 12), v.X, v.y, v.Z, v.Magnitude)
--> Vector3 vector true 3 4 12 13
print(Vector3.new(), Vector3.new(1, "2", {}), Vector3.new(0.1).X == 0.1, vector.one.Magnitude > 1)
--> 0, 0, 0 1, 2, 0 false true
print(Vector3.new(0, 0, -8).Unit, Vector3.zero.Unit == Vector3.zero.Unit)
--> 0, 0, -1 false
print(Vector3.xAxis:Cross(Vector3.yAxis), v:Dot(Vector3.one), v:Lerp(Vector3.zero, -1))
--> 0, 0, 1 19 6, 8, 24
local w = Vector3.new(-2.5, 5.25, 0)
print(w:Abs(), w:Ceil(), w:Floor(), w:Sign())
--> 2.5, 5.25, 0 -2, 6, 0 -3, 5, 0 -1, 1, 0
print(v:Max(w), v:Min(w, Vector3.one))
--> 3, 5.25, 12 -2.5, 1, 0
print(math.deg(Vector3.yAxis:Angle(Vector3.xAxis)), math.deg(Vector3.yAxis:Angle(Vector3.xAxis, Vector3.zAxis)))
--> 90 -90
print(Vector3.new(1000):FuzzyEq(Vector3.new(1000.005)), Vector3.one:FuzzyEq(Vector3.one * 1.005))
--> true false
print(Vector3.FromNormalId(Enum.NormalId.Front), Vector3.FromAxis(Enum.Axis.Y))
--> 0, 0, -1 0, 1, 0
print(pcall(function() return v.Nope end))
--> false test:21: Nope is not a valid member of Vector3
print(pcall(function() v.X = 1 end))
--> false test:23: X cannot be assigned to
print(pcall(function() return v + 1 end))
--> false test:25: attempt to perform arithmetic (add) on Vector3 and number
print(pcall(v.Dot, v, Vector2.one))
--> false invalid argument #2 to 'Dot' (Vector3 expected, got Vector2)

local v = Vector2.new(3, 4)
print(typeof(v), type(v), v.X, v.Y, v.Magnitude, Vector2.new(0, -2).Unit, Vector2.new())
--> Vector2 userdata 3 4 5 0, -1 0, 0
print(v + Vector2.one, v - Vector2.xAxis, v * v, 2 * v, v / 2, 12 / v, v // 2, -v)
--> 4, 5 2, 4 9, 16 6, 8 1.5, 2 4, 3 1, 2 -3, -4
print(v == Vector2.new(3, 4), v == Vector2.yAxis, v == Vector2int16.new(3, 4), Vector2.new(0.1, 1e20))
--> true false false 0.100000001, 1.00000002e+20
print(v:Dot(v), Vector2.yAxis:Cross(Vector2.xAxis), Vector2.zero:Lerp(v, 0.5))
--> 25 -1 1.5, 2
print(math.deg(Vector2.yAxis:Angle(Vector2.xAxis)), math.deg(Vector2.yAxis:Angle(Vector2.xAxis, true)))
--> 90 -90
local w = Vector2.new(-2.6, 5.1)
print(w:Ceil(), w:Floor(), w:Sign(), (-v):Abs(), v:Max(Vector2.new(5), Vector2.new(0, 6)), v:Min(Vector2.new(9)))
--> -2, 6 -3, 5 -1, 1 3, 4 5, 6 3, 0
print(v:FuzzyEq(Vector2.new(3.000009, 4)), v:FuzzyEq(Vector2.new(3.000009, 4), 1e-6))
--> true false
print(pcall(v.FuzzyEq, v, v, 0.5))
--> false The eps value provided to FuzzyEq should be a small positive value <= 0.1
print(pcall(function() return v + 1 end))
--> false test:19: invalid argument #2 (Vector2 expected, got number)

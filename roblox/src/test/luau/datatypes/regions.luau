local ray = Ray.new(Vector3.one, Vector3.new(0, 0, -2))
print(ray, ray.Unit.Direction, ray.Origin)
--> {1, 1, 1}, {0, 0, -2} 0, 0, -1 1, 1, 1
print(ray.Unit:ClosestPoint(Vector3.new(4, 5, -6)), ray.Unit:Distance(Vector3.new(4, 5, -6)), ray:ClosestPoint(Vector3.new(0, 0, 9)))
--> 1, 1, -6 5 1, 1, 1
local region = Region3.new(Vector3.new(-1, 1, 4), Vector3.new(3, 5, 8))
print(region, region:ExpandToGrid(4).Size, Region3.new(Vector3.one, Vector3.zero).Size)
--> 1, 3, 6, 1, 0, 0, 0, 1, 0, 0, 0, 1; 4, 4, 4 8, 8, 4 -1, -1, -1
print(pcall(region.ExpandToGrid, region, 0))
--> false invalid argument #2 to 'ExpandToGrid' (resolution must be a positive number)

local cell = Vector3int16.new(32768, 7.9, -7)
print(cell, cell.X, cell.y, cell.Z, cell + Vector3int16.new(-1, 1, 1), cell - cell)
--> -32768, 7, -7 -32768 7 -7 32767, 8, -6 0, 0, 0
local pair = Vector2int16.new(7, -7)
print(pair * pair, 2 * pair, pair / 2, pair / Vector2int16.new(2, 2), -pair)
--> 49, 49 14, -14 3, -3 3, -4 -7, 7
print(pcall(function() return pair / 0 end))
--> false test:18: attempt to divide by zero
print(pcall(function() return pair + cell end))
--> false test:20: invalid argument #2 (Vector2int16 expected, got Vector3int16)
print(Region3int16.new(Vector3int16.new(), cell), Region3int16.new(cell, cell).Max == cell)
--> 0, 0, 0; -32768, 7, -7 true

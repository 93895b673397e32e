local length = UDim.new(0.5, 10.9)
print(length, length.Offset, length + length, length - UDim.new(1, 1), -length, UDim.new())
--> 0.5, 10 10 1, 20 -0.5, 9 -0.5, -10 0, 0
local size = UDim2.new(0, 300, 1, 0)
print(size, size.X, size.Height, UDim2.new(length, size.Y), UDim2.new())
--> {0, 300}, {1, 0} 0, 300 1, 0 {0.5, 10}, {1, 0} {0, 0}, {0, 0}
print(UDim2.fromScale(0, 1) + UDim2.fromOffset(300, 0) == size, size - size, size:Lerp(UDim2.new(1, 100), 0.25))
--> true {0, 0}, {0, 0} {0.25, 250}, {0.75, 0}
local rect = Rect.new(80, 10, 20, 50)
print(rect, rect.Width, rect.Height, Rect.new(rect.Max, rect.Min) == rect, Rect.new())
--> 20, 10, 80, 50 60 40 true 0, 0, 0, 0
print(pcall(Rect.new, 1))
--> false Invalid number of arguments: 1

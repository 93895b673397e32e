print(Color3.new(), Color3.fromRGB(255, 51, 85), Color3.new(1, 1, 1):Lerp(Color3.new(), 0.1))
--> 0, 0, 0 1, 0.2, 0.333333 0.9, 0.9, 0.9
print(Color3.fromHex("#FA0") == Color3.fromRGB(255, 170, 0), Color3.fromHex("ec008c"):ToHex(), Color3.new(-1, 2, 0.5):ToHex())
--> true ec008c 00ff80
print(pcall(Color3.fromHex, "12345g"))
--> false Unable to convert characters to hex value
print(Color3.fromHSV(1, 1, 1), Color3.fromHSV(0.25, 1, 1), Color3.fromHSV(0.5, 0.5, 0.5))
--> 1, 0, 0 0.5, 1, 0 0.25, 0.5, 0.5
print(Color3.new(1, 0, 0):ToHSV())
--> 1 1 1
print(Color3.toHSV(Color3.new(0.25, 0, 0.5)))
--> 0.75 1 0.5
for rgb = 0, 0xFFFFFF, 4099 do
	local hex = string.format("%06x", rgb)
	assert(Color3.fromHSV(Color3.fromHex(hex):ToHSV()):ToHex() == hex, hex)
end

local blue = BrickColor.new("Pastel Blue")
print(typeof(blue), blue.Number, blue.Name, blue.Color:ToHex(), blue.r == blue.Color.R)
--> BrickColor 11 Pastel Blue 80bbdb true
print(BrickColor.new(11), BrickColor.new(0.502, 0.734, 0.859), BrickColor.new(blue.Color) == blue)
--> Pastel Blue Pastel Blue true
print(BrickColor.new("pastel blue"), BrickColor.new(-5), BrickColor.palette(70), BrickColor.palette(87))
--> Medium stone grey Medium stone grey Gold White
for _, name in { "White", "Gray", "DarkGray", "Black", "Red", "Yellow", "Green", "Blue" } do
	print(BrickColor[name]())
end
--> White
--> Medium stone grey
--> Dark stone grey
--> Black
--> Bright red
--> Bright yellow
--> Dark green
--> Bright blue
local palette = {}
for index = 0, 127 do
	palette[BrickColor.palette(index).Number] = true
end
print(palette[BrickColor.random().Number], pcall(BrickColor.palette, 128))
--> true false invalid argument #1 to 'palette' (palette index out of bounds)

-- Random runs on the stream of math.random, which is tested against the reference Luau.
local random = Random.new(7.9)
math.randomseed(7)
for _ = 1, 100 do
	assert(random:NextNumber() == math.random())
	assert(random:NextInteger(1000.5, -20.5) == math.random(-20, 1000))
	assert(random:NextNumber(2, 6) == 2 + 4 * math.random())
end
local clone = random:Clone()
print(clone ~= random, clone:NextNumber() == random:NextNumber(), Random.new():NextNumber() ~= Random.new():NextNumber())
--> true true true

-- Values reported from Roblox.
local zero = Random.new(0)
print(zero:NextNumber(), zero:NextNumber(), zero:NextNumber(), zero:NextInteger(1, 100))
--> 0.5514556904749074 0.01723102436113014 0.883376920906403 73
print(zero:NextInteger(-2 ^ 40, 2 ^ 40 + 1000), Random.new(-1.9):NextNumber())
--> 72384586732 0.0037155688242635435

local DRAWS = 6000
local orders, sum, wide = {}, Vector3.zero, 0
for _ = 1, DRAWS do
	local letters = { "a", "b", "c" }
	random:Shuffle(letters)
	local order = table.concat(letters)
	orders[order] = (orders[order] or 0) + 1
	local direction = random:NextUnitVector()
	assert(math.abs(direction.Magnitude - 1) < 1e-6)
	sum += direction + direction:Abs()
	local integer = random:NextInteger(0, 2 ^ 50)
	assert(integer >= 0 and integer <= 2 ^ 50 and integer % 1 == 0)
	wide += integer / 2 ^ 50
end
for _, count in orders do
	assert(math.abs(count - DRAWS / 6) < 100, "uneven shuffle")
end
-- On a sphere each coordinate is uniform from -1 to 1, so its size averages a half.
print((sum / DRAWS):FuzzyEq(Vector3.one / 2, 0.02), math.abs(wide / DRAWS - 0.5) < 0.02)
--> true true

print(pcall(random.Shuffle, random, { 1, nil, 3 }))
--> false Attempted to shuffle table containing nil values
print(pcall(random.NextNumber, random, 5))
--> false Random:NextNumber requires 0 or 2 arguments

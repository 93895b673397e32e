local function counter()
	local count = 0
	return function() count += 1 end, function() return count end
end
local bump, read = counter()
local _, readOther = counter()
bump()
bump()
print(read(), readOther())

local made = {}
for i = 1, 2 do
	table.insert(made, function() i += 10 return i end)
end
for _, word in { "a", "b" } do
	table.insert(made, function() return word end)
end
local n = 0
repeat
	n += 1
	local fresh
	table.insert(made, function() fresh = (fresh or n) + 1 return fresh end)
	if n == 1 then continue end
until (function() return fresh or n == 2 end)()
for _, f in made do
	print(f(), f())
end

local function outer(parameter)
	return function()
		return function() parameter ..= "!" return parameter end
	end
end
local middle = outer("deep")
print(middle()(), middle()())

local function recursive(depth)
	return if depth == 0 then "first" else recursive(depth - 1)
end
local original = recursive
recursive = function() return "second" end
print(original(0), original(1))

-- A function that captures nothing new is made once.
local function plain() return function() end end
local function capturing(x) return function() return x end end
print(plain() == plain(), capturing(1) == capturing(1))

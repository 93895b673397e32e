local function noted(value)
	print("evaluate", value)
	return value
end
local a, b, c = 1, 2
a, b = b, a
print(a, b, c)
a, b, c = (function() return 7, 8 end)()
print(a, b, c)
a, b = noted(1), noted(2), noted(3)
a, a = "first", "second"
print(a)

local t, i = {}, 1
i, t[i] = i + 1, "old index"
local old = t
t, t.x = {}, "old table"
old.y, i = i, 5
print(old[1], old.x, old.y, next(t))

local logged = setmetatable({}, { __newindex = function(_, key, value) print("store", key, value) end })
logged[noted("k1")], logged[noted("k2")] = noted("v1"), noted("v2")

local shadowed = "outer"
do
	local shadowed, copy = "inner", shadowed
	print(shadowed, copy)
end

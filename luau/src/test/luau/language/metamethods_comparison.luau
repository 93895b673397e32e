local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local function less(a, b)
	print("lt", a.n, b.n)
	return a.n < b.n and "truthy"
end
local function equal(a, b)
	print("eq", a.n, b.n)
	return a.n == b.n or nil
end
local function box(n, lessOrEqual)
	return setmetatable({ n = n }, { __lt = less, __eq = equal, __le = lessOrEqual })
end
local one, two = box(1), box(2)
print(one < two, one > two, one <= two, one >= two)
print(one == box(1), one ~= two, one == one, one == 1, rawequal(one, box(1)))
print(box(1, rawequal) <= box(1, rawequal))

local stranger = setmetatable({ n = 1 }, { __lt = function() end, __eq = function() return true end })
print(one == stranger)
try(function() return one < stranger end)
try(function() return one < 1 end)
try(function() return one <= {} end)

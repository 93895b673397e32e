local function all(...) return ... end
local function count(...) return select("#", ...) end
print(count(), count(nil), count(nil, nil), count(all()), count((all())))
print(all(1, 2), all(3, 4))
print((all(1, 2)))
print(count(all(), all()), #{ all(1, 2), all(3, 4) }, #{ all(1, 2), x = 1 })

local function split(first, second, ...)
	local third, fourth = ...
	return first, second, third, fourth, (...), ...
end
print(split())
print(split(1, 2, 3))
print(split(1, 2, 3, 4, 5))

local function grow(n, ...)
	if n == 0 then return count(...) end
	return grow(n - 1, n, ...)
end
print(grow(1000), count(table.unpack(table.create(7000, 0))))
print(loadstring("return select('#', ...), ...")("a", nil))
print(loadstring("return function() return ... end", "=chunk"))

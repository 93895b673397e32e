local n = 7
n += 3 print(n)
n -= 1 print(n)
n *= 4 print(n)
n /= 8 print(n)
n //= 2 print(n)
n ^= 5 print(n)
n %= 5 print(n)
n ..= "!" .. 1 print(n)

total = 1
local captured = 1
local function bump()
	total += 1
	captured *= 3
end
bump()
print(total, captured)

-- The object and the key are evaluated once.
local t = { 10 }
local function noted(what, value)
	print(what)
	return value
end
noted("object", t)[noted("key", 1)] += noted("value", 5)
print(t[1])

local proxy = setmetatable({}, {
	__index = function(_, key) return noted("get " .. key, "old") end,
	__newindex = function(_, key, value) print("set", key, value) end,
})
proxy.field ..= noted("value", "er")

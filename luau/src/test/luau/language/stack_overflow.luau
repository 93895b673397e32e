local function endless()
	return 1 + endless()
end
print(pcall(endless))
print(xpcall(endless, function(message) return "handled " .. message end))
print(xpcall(endless, endless))
print(coroutine.resume(coroutine.create(endless)))

local function depth(n)
	return if n == 0 then 0 else 1 + depth(n - 1)
end
print(depth(19000))

local deep = setmetatable({}, { __index = function(t, n) return if n == 0 then "bottom" else t[n - 1] end })
print(deep[150], pcall(function() return deep[250] end))
print(pcall(tostring, setmetatable({}, { __tostring = function(self) return tostring(self) end })))
local function substitute()
	return (string.gsub("a", ".", substitute))
end
print(pcall(substitute))

local function nest()
	local _, message = coroutine.resume(coroutine.create(nest))
	return message
end
print(nest())
print(depth(19000), deep[150])

print(pcall(function(...) return ... end, 1, nil, 3))
print(pcall(function() end))
print(pcall(pcall, error, "inner"))
print(pcall(nil))
print(pcall(pcall))

local function decorate(message)
	return "handled " .. tostring(message), "dropped"
end
print(xpcall(function(...) return ... end, decorate, 1, 2))
print(xpcall(error, decorate, "message"))
print(xpcall(nil, decorate))
print(xpcall(error, function() end, "message"))
print(xpcall(error, function() error("again") end, "message"))
print(xpcall(error, function(message) return select(2, pcall(error, message .. "!")) end, "nested"))
print(pcall(xpcall, print))
print(pcall(xpcall, print, {}))

-- Captured variables outlive the call that failed.
local read
pcall(function()
	local value = 1
	read = function() return value end
	value = 2
	error("stop")
end)
print(read())

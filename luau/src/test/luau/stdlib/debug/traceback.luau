local function inner(...)
	return debug.traceback(...)
end
local object = {}
function object:outer(...)
	return (inner(...))
end
print(object:outer())
print(object:outer("message", 2))
print(object:outer(12, 100))
print(object:outer(nil, 0))

print(xpcall(function()
	local _ = setmetatable({}, { __index = function(_, key) return key.a.b end }).x
end, debug.traceback))

local function wait()
	coroutine.yield()
	error("failed")
end
local thread = coroutine.create(function()
	wait()
end)
print(debug.traceback(thread, "fresh"))
coroutine.resume(thread)
print(debug.traceback(thread, "suspended"))
print(debug.traceback(thread, nil, 2))
coroutine.resume(thread)
print(debug.traceback(thread, "failed"))

local function descend(n)
	return if n == 0 then debug.traceback() else descend(n - 1)
end
print(select(2, descend(500):gsub("\n", "")))
print(pcall(debug.traceback, {}))
print(pcall(debug.traceback, "message", -1))

local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local function named(a, b, ...)
	return debug.info(1, "slna")
end
print(named())
print(debug.info(named, "lnsa"))
print(debug.info(print, "slna"))
print(debug.info(named, "f") == named, debug.info(1, "l"), debug.info(0, "n"), debug.info(100, "l"))

local object = { nested = {} }
function object.nested.field() end
function object:method(a) end
local assigned = function() end
local record = { key = function() end }
for _, f in { object.nested.field, object.method, assigned, record.key, coroutine.wrap(print) } do
	print(debug.info(f, "nal"))
end

print(pcall(function() return debug.info(2, "sn") end))
local thread = coroutine.create(function()
	coroutine.yield()
end)
print(debug.info(thread, 0, "l"))
coroutine.resume(thread)
print(debug.info(thread, 0, "n"), debug.info(thread, 1, "l"), debug.info(thread, 2, "l"))

try(debug.info, 1, "x")
try(debug.info, 1, "ll")
try(debug.info, -1, "l")
try(debug.info, {}, "l")
try(debug.info, 1)
try(debug.info, thread, named, "l")

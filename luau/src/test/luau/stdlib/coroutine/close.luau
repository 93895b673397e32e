local fresh = coroutine.create(print)
print(coroutine.close(fresh), coroutine.status(fresh), coroutine.resume(fresh))

local read
local waiting = coroutine.create(function()
	local value = 1
	read = function() return value end
	value = 2
	print("never", pcall(coroutine.yield))
end)
coroutine.resume(waiting)
print(coroutine.close(waiting), coroutine.close(waiting), read(), debug.traceback(waiting))

local failed = coroutine.create(error)
coroutine.resume(failed, "reason")
print(coroutine.close(failed))
print(coroutine.close(failed))

coroutine.wrap(function()
	local outer = coroutine.running()
	print(pcall(coroutine.close, outer))
	print(coroutine.wrap(pcall)(coroutine.close, outer))
end)()

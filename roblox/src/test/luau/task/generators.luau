-- A coroutine that has yielded without a fiber can go on by any of the scheduler's ways.
local function body(name)
	local total = 0
	for _ = 1, 3 do
		total += coroutine.yield()
	end
	print(name, total, task.wait(1) >= 1)
end

local function started(name)
	local thread = coroutine.create(body)
	coroutine.resume(thread, name)
	coroutine.resume(thread, 1)
	return thread
end

local deferred, delayed, cancelled = started("deferred"), started("delayed"), started("cancelled")
task.defer(deferred, 10)
task.delay(1, delayed, 20)
task.defer(cancelled, 30)
task.cancel(cancelled)
print(coroutine.resume(cancelled))
--> false cannot resume dead coroutine

task.wait(2)
task.spawn(deferred, 100)
task.defer(delayed, 200)
--> deferred 111 true
--> delayed 221 true

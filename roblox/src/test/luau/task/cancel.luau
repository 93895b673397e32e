local delayed = task.delay(1, print, "never")
local deferred = task.defer(print, "never")
local waiting = task.spawn(function()
	task.wait(1)
	print("never")
end)
task.cancel(delayed)
task.cancel(deferred)
coroutine.close(waiting)
task.cancel(delayed)
print(coroutine.status(delayed), coroutine.status(deferred), coroutine.status(waiting))
--> dead dead dead
print(pcall(task.cancel, coroutine.running()))
--> false cannot cancel a thread that is running
task.spawn(waiting)
print("waking a cancelled thread does nothing")
--> waking a cancelled thread does nothing

task.spawn(error, "in spawn", 0)
task.defer(error, "in defer", 0)
print(coroutine.resume(coroutine.create(error), "received", 0))
coroutine.wrap(function()
	task.wait()
	error("after a wait", 0)
end)()
warn("careful", 1, nil)
--> error: in spawn
--> false received
--> warning: careful 1 nil
--> error: in defer
--> error: after a wait

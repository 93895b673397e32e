local thread = coroutine.create(function(...)
	print("first", ...)
	print("second", coroutine.yield())
	print("third", coroutine.yield())
end)
print(task.spawn(thread, 1) == thread)
task.defer(thread, 2)
task.delay(0.1, thread, 3)
--> first 1
--> true
task.defer(coroutine.running(), "itself")
print(coroutine.yield())
--> second 2
--> itself
task.wait(0.2)
--> third 3
task.spawn(thread)
--> error: test:17: cannot resume dead coroutine
print(pcall(task.spawn, coroutine.running()))
--> false cannot spawn non-suspended coroutine
print(pcall(task.spawn, 1))
--> false invalid argument #1 to 'spawn' (function or thread expected, got number)

task.delay(0, print, "delay")
task.defer(function()
	print("defer")
	task.defer(print, "nested defer")
end)
task.defer(print, "second defer")
task.spawn(print, "spawn", 1, nil)
print("main")
task.wait()
print("wait")
--> spawn 1 nil
--> main
--> defer
--> second defer
--> nested defer
--> delay
--> wait

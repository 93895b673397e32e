local elapsed, uptime = wait()
print(math.round(elapsed * 60), uptime == elapsedTime())
--> 2 true
spawn(function(...)
	print("spawn", select("#", ...))
end)
delay(0.04, function(waited)
	print("delay", waited >= 0.04)
end)
task.delay(0.029, print, "task timers come after legacy ones")
--> spawn 2
--> task timers come after legacy ones
--> delay true

local function frames(seconds)
	return math.round(seconds * 60)
end
print(frames(task.wait()), frames(task.wait(0)), frames(task.wait(-1)), frames(task.wait(0 / 0)))
--> 1 1 1 1
print(task.wait(1), select("#", task.wait()), frames(task.wait(0.02)), frames(task.wait("0.5")) >= 30)
--> 1 1 2 true
local clock, unix, ticks, game = os.clock(), os.time(), tick(), time()
task.wait(10)
print(math.round(os.clock() - clock), os.time() - unix, math.round(tick() - ticks), math.round(time() - game))
--> 10 10 10 10
print(pcall(task.wait, {}))
--> false invalid argument #1 to 'wait' (number expected, got table)
print(pcall(table.sort, { 1, 2 }, function()
	task.wait()
end))
--> false attempt to yield across metamethod/C-call boundary
print(task.wait(1) >= 1)
--> true

local depth = 0
local function again()
	depth += 1
	task.defer(again)
end
task.defer(again)
task.wait()
print(depth)
--> error: Maximum re-entrancy depth (80) exceeded calling task.defer
--> 80

local function pass(...)
	task.wait()
	return ...
end
local function deep(n)
	return if n == 0 then task.wait() // 1 else 1 + deep(n - 1)
end
print(pass(1, nil, pass(3, 4)))
--> 1 nil 3 4
print(#{ task.wait() }, deep(10), deep(1000), pcall(pass, "protected"))
--> 1 10 1000 true protected
print(setmetatable({}, { __call = pass })("called") ~= nil)
--> true
for word in pass, "iterated" do
	print(word)
	break
end
--> iterated
task.spawn(task.wait)
local thread = task.spawn(function()
	pass()
	error("after")
end)
print((debug.traceback(thread):gsub("\n", ";")))
--> test:2 function pass;test:21;
--> error: test:22: after

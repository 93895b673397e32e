local bindable = Instance.new("BindableFunction")
task.spawn(function()
	print("early", bindable:Invoke(1))
end)
local invoker = coroutine.running()
bindable.OnInvoke = function(value)
	if value == "fail" then
		error("no", 0)
	elseif value == "slow" then
		task.wait(1)
	elseif value == "cancel" then
		task.defer(task.cancel, coroutine.running())
		coroutine.yield()
	end
	return value, coroutine.running() ~= invoker
end
local sent = {}
print(bindable:Invoke(sent) == sent, bindable:Invoke(print) == print)
--> false true
print(bindable:Invoke("slow"))
--> early 1 true
--> slow true
print(pcall(bindable.Invoke, bindable, "fail"))
--> error: no
--> false no
print(pcall(bindable.Invoke, bindable, "cancel"))
--> false The callback's thread was cancelled before it returned

local bindable = Instance.new("BindableEvent")
local count = 0
bindable.Event:Connect(function()
	count += 1
	bindable:Fire()
end)
bindable:Fire()
task.wait()
print(count)
--> error: Maximum event re-entrancy depth exceeded for BindableEvent.Event
--> 10

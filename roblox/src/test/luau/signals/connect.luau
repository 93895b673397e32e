local bindable = Instance.new("BindableEvent")
local connection = bindable.Event:Connect(function(...)
	print("older", ...)
end)
bindable.Event:Once(function(...)
	print("once", ...)
end)
print(typeof(bindable), typeof(bindable.Event), typeof(connection), bindable.Event, connection.Connected)
--> Instance RBXScriptSignal RBXScriptConnection Signal Event true
bindable:Fire(1, nil)
bindable:Fire(2)
print("handlers are deferred")
task.wait()
--> handlers are deferred
--> once 1 nil
--> older 1 nil
--> older 2
bindable:Fire("dropped by Disconnect")
connection:Disconnect()
task.wait()
print(connection.Connected)
--> false
connection = bindable.Event:Connect(print)
bindable:Fire("kept by Destroy")
bindable:Destroy()
task.wait()
print(connection.Connected)
--> kept by Destroy
--> false

local bindable = Instance.new("BindableEvent")
task.delay(1, bindable.Fire, bindable, "a", "b")
print(bindable.Event:Wait())
--> a b
local heartbeat = game:GetService("RunService").Heartbeat
print(math.round(heartbeat:Wait() * 60))
--> 1
local beats = 0
local connection = heartbeat:Connect(function()
	beats += 1
end)
task.wait(0.99)
print(beats)
--> 59
connection:Disconnect()

local gui = Instance.new("ScreenGui")
local button = Instance.new("TextButton", gui)
button.Activated:Connect(print)
button:GetPropertyChangedSignal("Text"):Connect(print)
local leak = workspace.ChildAdded:Connect(print)
warden.fire(button.Activated, "input", 1)
--> input 1
print(warden.connections(button.Activated), warden.connections(gui), warden.connections())
--> 1 2 3
gui:Destroy()
print(warden.connections())
--> 1
leak:Disconnect()
print(warden.connections())
--> 0

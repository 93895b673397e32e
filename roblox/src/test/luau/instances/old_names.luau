local value = Instance.new("IntValue")
value.changed:connect(print)
value.Value = 3
task.wait()
--> 3
local humanoid = Instance.new("Humanoid")
humanoid:takeDamage(30)
print(humanoid:clone():isA("Humanoid"), humanoid.childAdded == humanoid.ChildAdded)
--> true true
print(humanoid.Health, game:getService("Players"):getPlayers()[1])
--> 70 nil

local character = Instance.new("Model", workspace)
local humanoid = Instance.new("Humanoid", character)
humanoid.HealthChanged:Connect(print)
humanoid.Died:Connect(function()
	print("died")
end)
humanoid.Health = 500
humanoid:TakeDamage(30)
--> 70
humanoid.MaxHealth = 50
--> 50
local shield = Instance.new("ForceField", character)
humanoid:TakeDamage(30)
shield:Destroy()
humanoid:SetStateEnabled(Enum.HumanoidStateType.Dead, false)
humanoid.Health = -5
--> 0
humanoid.Health = 10
--> 10
humanoid:SetStateEnabled(Enum.HumanoidStateType.Dead, true)
humanoid:TakeDamage(99)
--> 0
--> died
humanoid.Health = 10
task.wait()
print(humanoid.Health, humanoid:GetState())
--> 0 Enum.HumanoidStateType.Dead

local stored = Instance.new("Humanoid")
stored.Died:Connect(error)
stored.Health = 0

workspace:ClearAllChildren()
print(workspace.Terrain:GetFullName(), workspace.CurrentCamera:GetFullName())
--> Workspace.Terrain Workspace.Camera
local old, new = workspace.CurrentCamera, Instance.new("Camera", workspace)
workspace.CurrentCamera = new
new.FieldOfView = 500
print(old.Parent, workspace.CurrentCamera.FieldOfView)
--> nil 120
task.wait(2)
print(workspace.DistributedGameTime, workspace:GetServerTimeNow())
--> 2 1700000002

local Lighting = game:GetService("Lighting")
print(Lighting.ClockTime, Lighting.TimeOfDay)
--> 14 14:00:00
Lighting.TimeOfDay = "21:30"
print(Lighting.ClockTime, Lighting.TimeOfDay, Lighting:GetMinutesAfterMidnight())
--> 21.5 21:30:00 1290
Lighting:SetMinutesAfterMidnight(25 * 60)
print(Lighting.TimeOfDay)
--> 01:00:00
Lighting.ClockTime = -0.1
print(Lighting.TimeOfDay)
--> 23:54:00

local script = Instance.new("Script")
script.Enabled = false
print(script.Disabled, Instance.new("IntValue").Name, Instance.new("SpecialMesh").Name)
--> true Value Mesh
local confined = Instance.new("IntConstrainedValue")
confined.MaxValue = 5
confined.Value = 9
print(confined.Value)
--> 5

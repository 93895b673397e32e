local RunService = game:GetService("RunService")
print(RunService:IsServer(), RunService:IsClient(), RunService:IsRunning(), RunService:IsStudio())
--> true false true false
warden.setStudio(true)
print(RunService:IsStudio(), pcall(RunService.RenderStepped.Wait, RunService.RenderStepped))
--> true false RenderStepped event can only be used from local scripts
local now, step = RunService.Stepped:Wait()
print(now == time(), math.round(1 / step))
--> true 60

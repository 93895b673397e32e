-- side: client
local RunService = game:GetService("RunService")
local order = {}
for _, name in { "Heartbeat", "PostSimulation", "PreSimulation", "Stepped", "PreAnimation", "PreRender" } do
	RunService[name]:Once(function(...)
		table.insert(order, name .. select("#", ...))
	end)
end
for _, priority in { 200, 100 } do
	RunService:BindToRenderStep("step", priority, function()
		table.insert(order, priority)
	end)
end
RunService.PreAnimation:Wait()
RunService:UnbindFromRenderStep("step")
task.wait(0.1)
print(table.concat(order, " "), warden.connections())
--> 100 200 PreRender1 PreAnimation1 Stepped2 PreSimulation1 PostSimulation1 Heartbeat1 0

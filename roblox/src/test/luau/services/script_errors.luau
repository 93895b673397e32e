-- signals: immediate
game:GetService("ScriptContext").Error:Connect(function(message, trace)
	print(message, (string.gsub(trace, "\n", ";")))
	error("a handler's own error does not come back", 0)
end)
task.spawn(function()
	error("boom")
end)
--> error: test:7: boom
--> test:7: boom test:7;
--> error: a handler's own error does not come back

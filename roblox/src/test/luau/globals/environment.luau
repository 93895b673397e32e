own = 1
getgenv().common = 2
print(own, getgenv().own, common, loadstring("return own")(), _G.own, _G ~= shared)
--> 1 nil 2 1 nil true
table.clear(getgenv())
print(common, getgenv().print == print)
--> nil true
print(pcall(function()
	math.pi = 3
end))
--> false test:9: attempt to modify a readonly table
task.spawn(printidentity)
print(coroutine.wrap(getthreadidentity)())
--> Current identity is 5
--> 5

local Log = game:GetService("LogService")
local listening = Log.MessageOut:Connect(function(message, kind, context)
	print("heard", message, kind.Name, context and context.n)
end)
warn("careful")
Log:Info("{n} of {total}", { n = 1 })
task.wait()
--> warning: careful
--> 1 of {total}
--> heard careful MessageWarning nil
--> heard 1 of {total} MessageInfo 1
listening:Disconnect()
local history = Log:GetLogHistory()
Log:ClearOutput()
print(#Log:GetLogHistory(), #history, history[1].message)
--> 0 4 careful
local _, thrown = pcall(Log.Error, Log, "bad {n}", { n = 2 })
--> error: bad 2
print(thrown, thrown.template)
--> bad 2 bad {n}

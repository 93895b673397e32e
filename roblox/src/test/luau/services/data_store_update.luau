local store = game:GetService("DataStoreService"):GetDataStore("Saves")
local calls = 0
for _ = 1, 2 do
	task.spawn(store.UpdateAsync, store, "n", function(old)
		calls += 1
		return (old or 0) + 1
	end)
end
task.wait(1)
print(calls, (store:GetAsync("n")))
--> 3 2
print(store:UpdateAsync("n", function() end), (store:GetAsync("n")))
--> nil 2
print(pcall(store.UpdateAsync, store, "n", function()
	task.wait()
end))
--> false attempt to yield across metamethod/C-call boundary

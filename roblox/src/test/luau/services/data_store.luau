local Stores = game:GetService("DataStoreService")
local store = Stores:GetDataStore("Saves")
print(store == Stores:GetDataStore("Saves", "global"), store:GetAsync("ann"))
--> true nil nil
local save = { coins = 1, items = { [10] = true } }
local options = Instance.new("DataStoreSetOptions")
options:SetMetadata({ by = "test" })
local version = store:SetAsync("ann", save, { 7 }, options)
save.coins = 2
local read, info = store:GetAsync("ann")
print(read.coins, read.items[10], read.items["10"], read == store:GetAsync("ann"))
--> 1 nil true false
print(info.Version == version, info:GetUserIds()[1], info:GetMetadata().by, info.CreatedTime // 1000)
--> true 7 test 1700000000
print(Stores:GetDataStore("Saves", "other"):GetAsync("ann"), (store:IncrementAsync("n", 5)), (store:IncrementAsync("n")))
--> nil 5 6
print(store:RemoveAsync("n"), store:GetAsync("n"), store:RemoveAsync("n"))
--> 6 nil nil nil

print(pcall(store.GetAsync, store, ""))
--> false 101: Key name can't be empty.
print(pcall(store.GetAsync, store, string.rep("k", 51)))
--> false 102: Key name exceeds the 50 character limit.
print(pcall(store.SetAsync, store, "k", { at = Vector3.one }))
--> false 104: Can't store Dictionary in DataStore: found a value of type Vector3.
print(pcall(store.SetAsync, store, "k", string.rep("x", 4194303)))
--> false 105: Serialized value exceeds 4MB limit.

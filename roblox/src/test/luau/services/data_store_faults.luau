local store = game:GetService("DataStoreService"):GetDataStore("Saves")
warden.failDataStores({ method = "SetAsync", key = "a", count = 2 })
store:SetAsync("b", 1)
print(pcall(store.SetAsync, store, "a", 1))
--> false 502: API Services rejected the request with error InternalServerError.
print(store:GetAsync("a"), (pcall(store.SetAsync, store, "a", 1)), (pcall(store.SetAsync, store, "a", 1)))
--> nil false true
warden.failDataStores({ afterWrite = true, message = "lost" })
print(select(2, pcall(store.SetAsync, store, "a", 2)), (store:GetAsync("a")))
--> lost 2
print(pcall(warden.failDataStores, { method = "Set" }))
--> false invalid argument #1 to 'failDataStores' (Set is not a data store request, such as SetAsync)

warden.slowDataStores(5)
local player = warden.addPlayer("Ann")
task.delay(1, warden.removePlayer, player)
local start = os.clock()
store:SetAsync("a", 3)
print(math.round(os.clock() - start), player.Parent)
--> 5 nil
warden.failDataStores({ count = math.huge })
warden.restoreDataStores()
print((store:GetAsync("a")))
--> 3

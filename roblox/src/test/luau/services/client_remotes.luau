-- side: client
local me = game.Players.LocalPlayer
print(me, me.Parent, me.PlayerGui, me.PlayerScripts)
--> Player1 Players PlayerGui PlayerScripts
local event = Instance.new("RemoteEvent", game.ReplicatedStorage)
event.OnClientEvent:Connect(print)
warden.fireClient(event, 1, 2)
--> 1 2
event:FireServer("buy")
print(warden.takeSent(event)[1].args[1], pcall(event.FireAllClients, event))
--> buy false FireAllClients can only be called from the server

local remote = Instance.new("RemoteFunction", game.ReplicatedStorage)
remote.OnClientInvoke = string.upper
warden.answer(remote, function(player, n)
	return player == me, n * 2
end)
print(warden.invokeClient(remote, "a"), remote:InvokeServer(4))
--> A true 8
local stores = game:GetService("DataStoreService")
print(pcall(stores.GetDataStore, stores, "Saves"))
--> false DataStore can't be accessed from client

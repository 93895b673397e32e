local remote = Instance.new("RemoteEvent", game.ReplicatedStorage)
local ann, bob = warden.addPlayer("Ann"), warden.addPlayer("Bob")
warden.fireServer(remote, ann, "queued")
warden.fireServer(remote, bob, "too")
print(remote.OnServerEvent:Wait())
--> Ann queued
remote.OnServerEvent:Connect(print)
--> Bob too
local secret = Instance.new("Folder", game.ServerStorage)
warden.fireServer(remote, ann, print, secret, Instance.new("Part"), workspace, Enum.Axis.X, 0 / 0)
--> Ann nil nil nil Workspace Enum.Axis.X nan

local data = { coins = 1, bytes = buffer.create(1) }
remote:FireClient(bob, data)
data.coins = 2
buffer.writeu8(data.bytes, 0, 9)
remote:FireAllClients("all")
local sent = warden.takeSent(remote)
print(sent[1].player, sent[1].args[1].coins, buffer.readu8(sent[1].args[1].bytes, 0))
--> Bob 1 0
print(#sent, sent[2].player, sent[3].args[1], #warden.takeSent(remote))
--> 3 Ann all 0

print(pcall(remote.FireServer, remote))
--> false FireServer can only be called from the client
print(pcall(remote.FireClient, remote, "Ann"))
--> false FireClient: player argument must be a Player object
print(pcall(remote.OnClientEvent.Connect, remote.OnClientEvent, print))
--> false OnClientEvent can only be used on the client
print(pcall(warden.fireClient, remote))
--> false warden.fireClient needs a client whose side is "client"
warden.fireServer(Instance.new("UnreliableRemoteEvent", workspace), ann)
--> error: Remote event invocation discarded for Workspace.UnreliableRemoteEvent; did you forget to implement OnServerEvent?

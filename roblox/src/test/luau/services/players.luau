local Players = game:GetService("Players")
Players.PlayerAdded:Connect(function(player)
	print("joined", player, player.UserId, player.AccountAge, player.Character)
	Instance.new("Folder", player).Name = "leaderstats"
end)
Players.PlayerRemoving:Connect(function(player, reason)
	print("left", player.leaderstats, reason.Name)
end)
local ann = warden.addPlayer("Ann")
--> joined Ann 1 0 nil
local bob = warden.addPlayer("Bob", { UserId = 2, AccountAge = 30 })
--> joined Bob 2 30 nil
print(Players.LocalPlayer, #Players:GetPlayers(), Players:GetPlayerByUserId(2), Players.Ann.Backpack)
--> nil 2 Bob Backpack
print(pcall(warden.addPlayer, "Ann"))
--> false A player with the name Ann or the same UserId is already here
warden.removePlayer(ann)
--> left leaderstats Unknown
bob:Kick("cheating")
task.wait()
--> left leaderstats CreatorKick
print(warden.kickMessage(bob), warden.kickMessage(ann), #Players:GetPlayers(), bob.Parent)
--> cheating nil 0 nil
warden.addPlayer().Parent = nil
task.wait()
--> joined Player3 3 0 nil
--> left leaderstats Unknown
print(#Players:GetPlayers(), pcall(warden.removePlayer, ann))
--> 0 false Player Ann is not in the game

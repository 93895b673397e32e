-- signals: immediate
game.Players.PlayerRemoving:Connect(function(player)
	print(player.Parent, #game.Players:GetPlayers())
	player:Kick()
end)
warden.removePlayer(warden.addPlayer())
--> Players 1
print(#game.Players:GetPlayers())
--> 0

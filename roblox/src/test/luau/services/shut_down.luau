warden.addPlayer("Ann")
game.Players.PlayerRemoving:Connect(function(player)
	print("left", player)
end)
for seconds = 1, 2 do
	game:BindToClose(function(reason)
		task.wait(seconds)
		print(seconds, reason.Name)
	end)
end
print(warden.shutDown("DeveloperUpdate"), math.round(os.clock()))
--> left Ann
--> 1 DeveloperUpdate
--> 2 DeveloperUpdate
--> true 2
game:BindToClose(coroutine.yield)
print(warden.shutDown(), math.round(os.clock()))
--> false 32

local shop = Instance.new("RemoteFunction", game.ReplicatedStorage)
local ann = warden.addPlayer("Ann")
shop.OnServerInvoke = function(player, quantity)
	task.wait()
	return player, quantity > 0, print
end
print(warden.invokeServer(shop, ann, 0 / 0))
--> Ann false nil
print(pcall(function()
	shop.OnClientInvoke = print
end))
--> false test:10: OnClientInvoke can only be implemented on the client

task.delay(1, warden.removePlayer, ann)
print(pcall(shop.InvokeClient, shop, ann, "unanswered"))
--> false Player Ann is not in the game
warden.answer(shop, function(player, question)
	return player.Name .. question
end)
print(shop:InvokeClient(warden.addPlayer("Bob"), "?"), #warden.takeSent(shop))
--> Bob? 2

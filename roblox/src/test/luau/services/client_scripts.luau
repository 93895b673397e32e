-- side: client
for _, parent in { game.StarterGui, game.StarterPlayer.StarterPlayerScripts, game.ReplicatedFirst, workspace } do
	Instance.new("LocalScript", parent).Source = "print(script:GetFullName())"
end
Instance.new("Script", workspace).Source = "print('server')"
warden.startScripts()
--> ReplicatedFirst.LocalScript
--> Players.Player1.PlayerScripts.LocalScript
--> Players.Player1.PlayerGui.LocalScript
print(#warden.startScripts())
--> 0

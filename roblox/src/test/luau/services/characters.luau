-- signals: immediate
Instance.new("Tool", game.StarterPack)
Instance.new("ScreenGui", game.StarterGui).ResetOnSpawn = false
local player = warden.addPlayer("Ann")
player.CharacterAdded:Connect(function(character)
	print("added", character.Parent, character.Humanoid, character.PrimaryPart)
end)
player.CharacterRemoving:Connect(function(character)
	print("removing", character.Parent)
end)
local first = warden.loadCharacter(player)
--> added nil Humanoid HumanoidRootPart
print(first == workspace.Ann, game.Players:GetPlayerFromCharacter(first), game.Players:GetPlayerFromCharacter(nil))
--> true Ann nil
local gui = player.PlayerGui.ScreenGui
player:LoadCharacterAsync()
--> removing Workspace
--> added nil Humanoid HumanoidRootPart
print(first.Parent, #player.Backpack:GetChildren(), #player.PlayerGui:GetChildren(), gui.Parent)
--> nil 1 1 PlayerGui
warden.removePlayer(player)
--> removing Workspace

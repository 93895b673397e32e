local Players = game:GetService("Players")

local Config = require("@game/ReplicatedStorage/Shared/Config")

local Rounds = {}

-- Gives the winner.
function Rounds.play(random: Random): Player
	while #Players:GetPlayers() < Config.leastPlayers do
		Players.PlayerAdded:Wait()
	end
	for left = Config.roundSeconds, 1, -1 do
		workspace:SetAttribute("SecondsLeft", left)
		task.wait(1)
	end
	local players = Players:GetPlayers()
	return players[random:NextInteger(1, #players)]
end

return Rounds

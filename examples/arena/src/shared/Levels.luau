local Config = require(script.Parent.Config)

local Levels = {}

function Levels.xpFor(level: number): number
	return math.round(Config.baseXp * (level - 1) ^ 1.5)
end

function Levels.levelAt(xp: number): number
	local level = 1
	while xp > Levels.xpFor(level + 1) do
		level += 1
	end
	return level
end

return Levels

local Levels = require("./Levels")

local NAMES = { "Novice", "Squire", "Knight" }

return function(xp: number): string
	return NAMES[math.min(Levels.levelAt(xp), #NAMES)]
end

local Config = require(script.Parent.Parent.Config)

local Grid = {}

function Grid.snap(studs: number): number
	return math.floor(studs / Config.gridSize) * Config.gridSize
end

return Grid

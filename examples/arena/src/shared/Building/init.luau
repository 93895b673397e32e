local Grid = require("@self/Grid")

local Building = {}

function Building.place(model: Model, near: Vector3)
	model:PivotTo(CFrame.new(Grid.snap(near.X), near.Y, Grid.snap(near.Z)))
end

function Building.aim(turret: Model, target: Vector3)
	local position = turret:GetPivot().Position
	turret:PivotTo(CFrame.lookAt(position, target - position))
end

return Building

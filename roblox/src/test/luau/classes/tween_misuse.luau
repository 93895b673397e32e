local TweenService = game:GetService("TweenService")
local function try(goals)
	print(select(2, pcall(TweenService.Create, TweenService, Instance.new("Part"), TweenInfo.new(), goals)))
end
try({ Nope = 1 })
--> TweenService:Create no property named 'Nope' for object 'Part'
try({ Position = 1 })
--> TweenService:Create property named 'Position' cannot be tweened due to type mismatch (property is a 'Vector3', but given type is 'double')
try({ Name = "x" })
--> TweenService:Create property named 'Name' on object 'Part' is not a data type that can be tweened
try({ Mass = 1 })
--> TweenService:Create property named 'Mass' on object 'Part' cannot be assigned to
try({ 1 })
--> Unable to cast to Dictionary

local params = RaycastParams.new()
print(params, params.FilterType, params.IncludeInstances)
--> RaycastParams{IgnoreWater=false, BruteForceAllSlow=false, RespectCanCollide=false, CollisionGroup=Default, FilterDescendantsInstances={}} Enum.RaycastFilterType.Exclude nil
local list = { game }
params.FilterDescendantsInstances = list
params.IncludeInstances = {}
params.IgnoreWater = true
params:AddToFilter(game)
params:AddToFilter({ game, game })
table.clear(params.FilterDescendantsInstances)
print(#list, #params.FilterDescendantsInstances, #params.IncludeInstances, params.IgnoreWater, RaycastParams.new().IgnoreWater)
--> 1 4 0 true false
print(pcall(params.AddToFilter, params, { 1 }))
--> false invalid argument #2 to 'AddToFilter' (array of Instances expected, got an element of type number)

local overlap = OverlapParams.new()
overlap.MaxParts = 5
overlap.Tolerance = 1
overlap.CollisionGroup = "Players"
overlap.RespectCanCollide = true
print(overlap)
--> OverlapParams{MaxParts=5, Tolerance=0.05, BruteForceAllSlow=false, RespectCanCollide=true, CollisionGroup=Players, FilterDescendantsInstances={}}

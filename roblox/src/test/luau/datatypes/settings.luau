print(TweenInfo.new())
--> Time:1 DelayTime:0 RepeatCount:0 Reverses:False EasingDirection:Out EasingStyle:Quad
local info = TweenInfo.new(0.5, Enum.EasingStyle.Sine, Enum.EasingDirection.In, -1, true, 2)
print(info.Time, info.EasingStyle.Name, info.EasingDirection.Name, info.RepeatCount, info.Reverses, info.DelayTime)
--> 0.5 Sine In -1 true 2
print(pcall(TweenInfo.new, nil))
--> false TweenInfo.new first argument expects a number for time.

local axes, faces = Axes.new(Enum.Axis.Z, Enum.NormalId.Bottom), Faces.new(Enum.NormalId.Front, "Left", Enum.NormalId.Top)
print(axes, axes.X, axes.Top, axes.Front, faces, faces.Front, faces.Back)
--> Y, Z false true true Top, Front true false

print(PhysicalProperties.new(200, 5, -1), PhysicalProperties.new(1, 0.5, 0.25, 2, 3, 0.75).AcousticAbsorption)
--> 100, 2, 0, 1, 1, 1 0.75
local sand = PhysicalProperties.new(Enum.Material.Sand)
print(string.format("%.4g %.4g %.4g %.4g %.4g", sand.Density, sand.Friction, sand.Elasticity, sand.FrictionWeight, sand.ElasticityWeight))
--> 1.602 0.5 0.05 5 2.5

print(Content.fromAssetId(12), Content.fromUri("") == Content.none, Content.fromAssetId(0).SourceType, Content.none.Uri)
--> Content{SourceType=Uri, Uri=rbxassetid://12} true Enum.ContentSourceType.None nil
print(Content.fromObject(game).Object == game, pcall(Content.fromObject, nil))
--> true false invalid argument #1 to 'fromObject' (Object expected, got nil)

local waypoint = PathWaypoint.new(Vector3.one, Enum.PathWaypointAction.Jump, "gap")
print(waypoint, waypoint.Position, waypoint.Action.Name, waypoint.Label)
--> {1, 1, 1}, Jump, gap 1, 1, 1 Jump gap

local TweenService = game:GetService("TweenService")
local function value(alpha, style, direction)
	return TweenService:GetValue(alpha, Enum.EasingStyle[style], Enum.EasingDirection[direction])
end
local halfwayIn = {
	Linear = 0.5,
	Sine = 1 - math.sqrt(0.5),
	Quad = 1 / 4,
	Cubic = 1 / 8,
	Quart = 1 / 16,
	Quint = 1 / 32,
	Exponential = 1 / 32,
	Circular = 1 - math.sqrt(0.75),
	Back = -0.0876975,
	Elastic = -1 / 64,
	Bounce = 0.234375,
}
local function check(actual, expected, style)
	assert(math.abs(actual - expected) < 1e-6, `{style}: {actual} is not {expected}`)
end
for _, item in Enum.EasingStyle:GetEnumItems() do
	local style = item.Name
	check(value(0.5, style, "In"), halfwayIn[style], style)
	check(value(0.25, style, "Out"), 1 - value(0.75, style, "In"), style)
	check(value(0.25, style, "InOut"), 1 - value(0.75, style, "InOut"), style)
	check(value(0.5, style, "InOut"), 0.5, style)
	for _, direction in { "In", "Out", "InOut" } do
		assert(value(-1, style, direction) == 0 and value(2, style, direction) == 1)
	end
end
for _, landing in { 1, 2, 2.5 } do
	check(value(landing / 2.75, "Bounce", "Out"), 1, "Bounce")
end
check(value(2.625 / 2.75, "Bounce", "Out"), 63 / 64, "Bounce")
print(value(0.25, "Quad", "InOut"))
--> 0.125

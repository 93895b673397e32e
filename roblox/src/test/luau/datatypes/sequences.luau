print(`[{NumberRange.new(1 / 3, 2)}]`, NumberRange.new(5).Max, pcall(NumberRange.new, 2, 1))
--> [0.333333 2 ] 5 false NumberRange: invalid range

local point = NumberSequenceKeypoint.new
local sequence = NumberSequence.new({ point(0, 1), point(0.5, 2, 0.25), point(1, 3) })
local middle = sequence.Keypoints[2]
print(`[{sequence}]`, middle.Time, middle.Value, middle.Envelope)
--> [0 1 0 0.5 2 0.25 1 3 0 ] 0.5 2 0.25
table.clear(sequence.Keypoints)
print(#sequence.Keypoints, NumberSequence.new(1, 3) == NumberSequence.new({ point(0, 1), point(1, 3) }), NumberSequence.new(1, 3) == sequence)
--> 3 true false
for _, keypoints in {
	{ point(0, 1) },
	{ point(0.1, 1), point(1, 1) },
	{ point(0, 1), point(0.9, 1) },
	{ point(0, 1), point(0.6, 1), point(0.5, 1), point(1, 1) },
	{ 0, 1 },
	table.create(21, point(0, 0)),
} do
	print(select(2, pcall(NumberSequence.new, keypoints)))
end
--> NumberSequence: requires at least 2 keypoints
--> NumberSequence must start at time=0.0
--> NumberSequence must end at time=1.0
--> NumberSequence: all keypoints must be ordered by time
--> NumberSequence.new(): table of NumberSequenceKeypoints expected.
--> NumberSequence.new(): table is too long.

local red, blue = Color3.new(1, 0, 0), Color3.new(0, 0, 1)
local gradient = ColorSequence.new(red, blue)
print(`[{gradient}]`, gradient.Keypoints[2] == ColorSequenceKeypoint.new(1, blue), ColorSequence.new(red).Keypoints[2].Value)
--> [0 1 0 0 0 1 0 0 1 0 ] true 1, 0, 0
print(ColorSequence.new(gradient.Keypoints) == gradient, pcall(ColorSequence.new, sequence.Keypoints))
--> true false ColorSequence.new(): table of ColorSequenceKeypoints expected.

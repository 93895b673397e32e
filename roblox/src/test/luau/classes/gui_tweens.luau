local frame = Instance.new("Frame")
local goal = UDim2.fromOffset(100, 0)
print(pcall(frame.TweenPosition, frame, goal))
--> false Can only tween objects in the workspace
frame.Parent = game.StarterGui
print(frame:TweenPosition(goal, "Out", "Linear", 1, false, print), frame:TweenPosition(goal))
--> true false
task.wait(0.25)
print(frame:TweenSizeAndPosition(goal, UDim2.fromScale(1, 1), nil, nil, 1, true, print))
--> true
--> Enum.TweenStatus.Canceled
task.wait(2)
--> Enum.TweenStatus.Completed
print(frame.Size, frame.Position)
--> {0, 100}, {0, 0} {1, 0}, {1, 0}

local TweenService = game:GetService("TweenService")
local number = Instance.new("NumberValue")
local function linear(goal, time, ...)
	local info = TweenInfo.new(time, Enum.EasingStyle.Linear, Enum.EasingDirection.In, ...)
	return TweenService:Create(number, info, { Value = goal })
end
local function after(seconds, tween)
	task.wait(seconds)
	task.defer(coroutine.running())
	coroutine.yield()
	print(math.round(number.Value * 100) / 100, tween.PlaybackState.Name)
end

local tween = linear(100, 2)
print(tween.Instance == number, tween.TweenInfo.Time, tween.PlaybackState.Name)
--> true 2 Begin
tween:Play()
after(0.5, tween)
--> 25 Playing
tween:Pause()
after(3, tween)
--> 25 Paused
tween:Play()
after(0.5, tween)
--> 50 Playing
tween:Cancel()
tween:Play()
after(1, tween)
--> 75 Playing
print(tween.Completed:Wait().Name, time(), number.Value)
--> Completed 6 100

tween = linear(0, 1, 1, true, 2)
tween:Play()
tween:Pause()
after(1, tween)
--> 100 Delayed
after(2, tween)
--> 0 Playing
after(0.5, tween)
--> 50 Playing
after(1.5, tween)
--> 100 Delayed
print(tween.Completed:Wait().Name, time(), number.Value)
--> Completed 14 100

local endless = linear(0, 1, -1)
endless.Completed:Connect(print)
endless:Play()
after(5.5, endless)
--> 50 Playing
tween = linear(60, 1)
tween:Play()
--> Enum.PlaybackState.Cancelled
after(1, tween)
--> 60 Completed

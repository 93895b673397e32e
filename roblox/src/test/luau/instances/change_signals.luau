local part = Instance.new("Part")
local value = Instance.new("StringValue")
part.Changed:Connect(print)
part:GetPropertyChangedSignal("Name"):Connect(function(...)
	print("renamed", ...)
end)
value.Changed:Connect(print)
part.Anchored = true
part.Anchored = true
part.Name = "Floor"
value.Name = "silent"
value.Value = "new"
--> Anchored
--> renamed
--> Name
--> new

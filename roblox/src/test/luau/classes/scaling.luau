local model = Instance.new("Model")
local inner = Instance.new("Model", model)
local part = Instance.new("Part", inner)
part.Size = Vector3.new(1, 2, 3)
part.Position = Vector3.new(11, 0, 0)
local attachment = Instance.new("Attachment", part)
attachment.Position = Vector3.yAxis
model.WorldPivot = CFrame.new(10, 0, 0)
model:ScaleTo(4)
print(model:GetScale(), inner:GetScale(), part.Size, part.Position, attachment.Position)
--> 4 4 4, 8, 12 14, 0, 0 0, 4, 0
print(model:Clone():GetScale())
--> 4
for _, factor in { 0.37, 1e-5, 9000, 1 } do
	model:ScaleTo(factor)
end
print(part.Size, part.Position, attachment.Position)
--> 1, 2, 3 11, 0, 0 0, 1, 0
print((pcall(model.ScaleTo, model, 0)), (pcall(model.ScaleTo, model, 0 / 0)))
--> false false

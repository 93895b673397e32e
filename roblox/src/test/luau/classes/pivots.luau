local model = Instance.new("Model", workspace)
local function add(x)
	local part = Instance.new("Part", model)
	part.Size = Vector3.one * 2
	part.Position = Vector3.new(x, 0, 0)
	return part
end
local left, right = add(0), add(10)
print(model:GetPivot().Position, model:GetExtentsSize())
--> 5, 0, 0 12, 2, 2
local changes = {}
left.Changed:Connect(function(name)
	table.insert(changes, name)
end)
local quarterTurn = CFrame.fromMatrix(Vector3.new(0, 7, 0), -Vector3.zAxis, Vector3.yAxis)
model:PivotTo(quarterTurn)
task.wait()
print(left.Position, right.Position, right.Orientation, table.concat(changes))
--> 0, 7, 5 0, 7, -5 0, 90, 0 CFrame
local box, size = model:GetBoundingBox()
print(box == quarterTurn, size, model.WorldPivot == quarterTurn)
--> true 12, 2, 2 true

for turn = 1, 2000 do
	model:PivotTo(CFrame.Angles(turn, turn / 3, 0) + Vector3.one * turn)
end
model:PivotTo(CFrame.identity)
print(left.CFrame == CFrame.new(-5, 0, 0), right.CFrame == CFrame.new(5, 0, 0))
--> true true
right.Position = Vector3.new(6, 0, 0)
model:TranslateBy(Vector3.yAxis)
print(right.Position, model:GetPivot().Position)
--> 6, 1, 0 0, 1, 0

model.PrimaryPart = left
left.PivotOffset = CFrame.new(0, -1, 0)
model:PivotTo(CFrame.identity)
print(left.Position, right.Position)
--> 0, 1, 0 11, 1, 0
model:SetPrimaryPartCFrame(CFrame.new(1, 0, 0))
print(model:GetPrimaryPartCFrame().Position, right.Position)
--> 1, 0, 0 12, 0, 0
local copy = model:Clone()
print(copy.PrimaryPart.Parent == copy, copy:GetPivot() == model:GetPivot())
--> true true
left:Destroy()
print(model.PrimaryPart, (pcall(model.GetPrimaryPartCFrame, model)))
--> nil false
print(pcall(function()
	model.PrimaryPart = copy
end))
--> false test:50: Expected BasePart got Model for Model::PrimaryPart.

workspace:BulkMoveTo({ right }, { CFrame.new(3, 3, 3) })
print(right.Position, pcall(workspace.BulkMoveTo, workspace, { right }, {}))
--> 3, 3, 3 false BulkMoveTo needs as many CFrames as parts

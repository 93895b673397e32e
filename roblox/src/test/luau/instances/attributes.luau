local part = Instance.new("Part")
part.AttributeChanged:Connect(print)
part:GetAttributeChangedSignal("At"):Connect(function()
	print(part:GetAttribute("At"))
end)
part:SetAttribute("At", Vector2.new(1, 2))
part:SetAttribute("At", Vector2.new(1, 2))
task.wait()
--> 1, 2
--> At
print(pcall(part.SetAttribute, part, "List", { 1 }))
--> false Array is not a supported attribute type
print((pcall(part.SetAttribute, part, "a b", 1)), (pcall(part.SetAttribute, part, "RBXa", 1)))
--> false false
part:SetAttribute("At", nil)
print(next(part:GetAttributes()))
--> nil
--> nil
--> At

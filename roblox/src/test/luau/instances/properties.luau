local part = Instance.new("Part")
print(part.Size, part.Anchored, part.Material, part.CollisionGroup, Instance.new("TextLabel").Text)
--> 4, 1.2000000476837158, 2 false Enum.Material.Plastic Default Label
part.Transparency = 0.1
part.Material = "Wood"
part.Name = 5
print(part.Transparency, part.Material, type(part.Name))
--> 0.10000000149011612 Enum.Material.Wood string
local function try(name, value)
	print((select(2, pcall(function()
		part[name] = value
	end)):sub(10)))
end
try("Size", 1)
try("Name", nil)
try("Material", "Cheese")
try("Material", Enum.PartType.Ball)
try("ClassName", "Model")
try("Nope", 1)
--> Unable to assign property Size. Vector3 expected, got number
--> Unable to assign property Name. string expected, got nil
--> Invalid value "Cheese" for enum Material
--> Unable to assign property Material. Enum.Material expected, got Enum.PartType
--> Unable to assign property ClassName. Property is read only
--> Nope is not a valid member of Part "5"
local count = Instance.new("IntValue")
count.Value = -2.5
print(count.Value)
--> -3

local root = Instance.new("Folder")
local function add(className, name, parent)
	local instance = Instance.new(className, parent)
	instance.Name = name
	return instance
end
local tree = add("Model", "Tree", root)
local apple = add("Part", "Apple", tree)
add("SpotLight", "Glow", apple)
local rock = add("MeshPart", "Big rock", root)
apple:AddTag("Fruit")
apple:SetAttribute("Variety", "Fuji")
apple.Transparency = 0.1
rock:SetAttribute("Weight", 75)
rock.CanCollide = false
local function show(selector)
	local ok, found = pcall(root.QueryDescendants, root, selector)
	if ok then
		print(#found, unpack(found))
	else
		print(found)
	end
end
show("BasePart")
--> 2 Apple Big rock
show("> BasePart")
--> 1 Big rock
show("Model > .Fruit[$Variety = Fuji][Transparency=0.1]")
--> 1 Apple
show("Model > Light")
--> 0
show("Model >> Light, #Tree, Light")
--> 2 Tree Glow
show("[CanCollide = false][$Weight = 75][Name = 'Big rock']")
--> 1 Big rock
show(":not([$Weight], Model > .Fruit)")
--> 2 Tree Glow
show(":has(Light)")
--> 2 Tree Apple
show(":has(> Part > :not(Part))")
--> 1 Tree
show("Model Part")
--> Invalid selector: expected '>', '>>' or ',' at character 7
show("[Name")
--> Invalid selector: expected '=' at character 6
show(string.rep(":not(", 100))
--> Invalid selector: it is nested more than 32 deep

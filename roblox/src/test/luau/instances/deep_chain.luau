-- Any step whose cost grew with the depth would make this take minutes.
local DEPTH = 100_000
local added = 0
workspace.DescendantAdded:Connect(function()
	added += 1
end)
local top = Instance.new("Folder", workspace)
local bottom = top
for depth = 2, DEPTH do
	bottom = Instance.new("Folder", bottom)
	bottom:AddTag("Link")
	if depth % 10_000 == 0 then
		task.wait()
	end
end
local copy = top:Clone()
top:Destroy()
print(added, #copy:QueryDescendants("Folder >> :has(.Link)"), bottom.Parent)
--> 100000 99997 nil

for _ = 1, DEPTH do
	local above = Instance.new("Folder")
	copy.Parent = above
	copy = above
end
print(#copy:GetDescendants())
--> 199999
copy:Destroy()

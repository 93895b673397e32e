local Selection = game:GetService("Selection")
local changes = 0
Selection.SelectionChanged:Connect(function()
	changes += 1
end)
Selection:Set({ workspace, game.Lighting })
Selection:Add({ workspace })
Selection:Add({ game.Players })
Selection:Remove({ workspace })
task.wait()
print(changes, unpack(Selection:Get()))
--> 3 Lighting Players
print(pcall(Selection.Set, Selection, { workspace, 1 }))
--> false Item 2 of the selection is not an Instance
print(#Selection:Get())
--> 2

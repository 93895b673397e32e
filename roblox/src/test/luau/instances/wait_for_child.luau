local folder = Instance.new("Folder", workspace)
task.delay(1, Instance.new, "Part", folder)
print(folder:WaitForChild("Part"), time() < 1.1, folder:WaitForChild("Never", 1), select("#", folder:WaitForChild("Never", 1)))
--> Part true nil 1
task.delay(6, function()
	folder.Part.Name = "Late"
end)
print(folder:WaitForChild("Late"))
--> warning: Infinite yield possible on 'Workspace.Folder:WaitForChild("Late")'
--> Late

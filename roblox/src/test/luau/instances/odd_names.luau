local part = Instance.new("Part")
part.Name = "a\xFF"
task.spawn(part.WaitForChild, part, 'é"')
task.wait(6)
--> warning: Infinite yield possible on 'a\xFF:WaitForChild("é\"")'
print(game:GetService("RunService").Name, game:FindFirstChild("RunService"))
--> Run Service nil

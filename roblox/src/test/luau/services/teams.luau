local function team(name, color)
	local made = Instance.new("Team", game.Teams)
	made.Name, made.TeamColor = name, BrickColor.new(color)
	return made
end
local red, blue = team("Red", "Really red"), team("Blue", "Really blue")
red.PlayerRemoved:Connect(print)
local ann, bob = warden.addPlayer("Ann"), warden.addPlayer("Bob")
print(ann.Team, bob.Team, bob.TeamColor, bob.Neutral, #game.Teams:GetTeams())
--> Red Blue Really blue false 2
ann.TeamColor = blue.TeamColor
task.wait()
--> Ann
bob.Neutral = true
print(bob.Team, bob.TeamColor, table.unpack(blue:GetPlayers()))
--> nil White Ann

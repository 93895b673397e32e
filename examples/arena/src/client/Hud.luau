local ReplicatedStorage = game:GetService("ReplicatedStorage")
local RunService = game:GetService("RunService")

local Cleanup = require(ReplicatedStorage.Packages.Cleanup)

local Hud = {}

-- Gives the function that unmounts it.
function Hud.mount(player: Player): () -> ()
	local cleanup = Cleanup.new()
	local screen = cleanup:add(Instance.new("ScreenGui"))
	screen.Name = "Hud"

	local coins = Instance.new("TextLabel")
	coins.Name = "Coins"
	coins.Size = UDim2.fromOffset(200, 40)
	coins.Parent = screen

	local function show()
		coins.Text = `{player:GetAttribute("Coins") or 0} coins`
	end
	show()
	cleanup:add(player:GetAttributeChangedSignal("Coins"):Connect(show))
	cleanup:add(RunService.RenderStepped:Connect(function()
		coins.Rotation = 3 * math.sin(os.clock())
	end))

	screen.Parent = player.PlayerGui
	return function()
		cleanup:run()
	end
end

return Hud

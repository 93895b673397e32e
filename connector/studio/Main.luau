--!strict
-- The entry point in Roblox Studio, which runs it once in each DataModel.

local Connector = require("../src/Connector")
local Host = require("../src/Host")
local Loader = require("./Loader")
local Orders = require("./Orders")
local Sockets = require("./Sockets")
local Toolbar = require("./Toolbar")
local Undo = require("./Undo")

local HttpService = game:GetService("HttpService")
local RunService = game:GetService("RunService")

local PLUGIN_IDENTITY = 5

local function role(): (string, string)
	if RunService:IsEdit() then
		return "studio-edit", "edit mode"
	elseif RunService:IsServer() then
		return "studio-play-server", "playtest server"
	end
	local player = game:GetService("Players").LocalPlayer
	return "studio-play-client", if player then `playtest client of {player.Name}` else "playtest client"
end

-- The plugin's globals, but for `script`, whose source holds the secret.
local function snippetGlobals(): any
	local snippet = Instance.new("Script")
	snippet.Name = "snippet"
	return setmetatable({ script = snippet }, { __index = getfenv() })
end

return function(settings: Host.Settings)
	local name, mode = role()
	local orders: Orders.Orders
	local show = Toolbar.create(name, function(order: Orders.Order)
		orders.give(order)
	end)

	local host: Host.Host = {
		kind = "studio",
		name = name,
		description = `{game.Name} ({mode})`,
		threadContext = PLUGIN_IDENTITY,
		approved = false,
		howToApprove = Toolbar.HOW_TO_APPROVE,
		connect = Sockets.connect,
		task = task :: any,
		encodeJson = function(value: any): string
			return HttpService:JSONEncode(value)
		end,
		decodeJson = function(text: string): any
			return HttpService:JSONDecode(text)
		end,
		randomText = function(): string
			return HttpService:GenerateGUID(false)
		end,
		load = Loader.load,
		globals = snippetGlobals(),
		undo = if RunService:IsEdit() then Undo else nil,
		onStatus = show,
	}
	local connector = Connector.start(host, settings)
	show(connector.status())

	orders = Orders.share(RunService:IsEdit(), function(order: Orders.Order)
		if order == "stop" then
			connector.stopAll()
		else
			connector.setApproved(order == "allow")
		end
	end)
	plugin.Unloading:Connect(function()
		orders.close()
		connector.stop()
	end)
end

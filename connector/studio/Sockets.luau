--!strict
-- WebSockets through HttpService, which allows six at a time.

local Host = require("../src/Host")

local HttpService = game:GetService("HttpService")

local Sockets = {}

-- Attempts that found no free client, and wait for the attempts ahead of them to end. Were they
-- failed instead, the same ports would take the free clients at every retry.
local queued: { () -> () } = {}
local connecting = 0
local lastRefusal: string? = nil

local function endAttempt()
	connecting -= 1
	local waiting = queued
	queued = {}
	for _, attempt in waiting do
		task.defer(attempt)
	end
end

local function follow(client: WebStreamClient, events: Host.SocketEvents)
	local connections: { RBXScriptConnection } = {}
	local state = "connecting"

	local function release()
		local before = state
		state = "closed"
		for _, connection in connections do
			connection:Disconnect()
		end
		-- One that has failed is closed too, so that it stops counting as one of the six.
		pcall(client.Close, client)
		if before == "connecting" then
			endAttempt()
		end
	end

	local function fail()
		if state ~= "closed" then
			release()
			events.closed()
		end
	end

	local socket: Host.Socket = {
		send = function(text: string)
			if state == "open" and not pcall(client.Send, client, text) then
				task.defer(fail)
			end
		end,
		close = release,
	}

	local function open()
		state = "open"
		endAttempt()
		events.opened(socket)
	end

	connecting += 1
	table.insert(connections, client.Opened:Connect(open))
	table.insert(connections, client.MessageReceived:Connect(events.message))
	table.insert(connections, client.Error:Connect(fail))
	table.insert(connections, client.Closed:Connect(fail))
end

function Sockets.connect(url: string, events: Host.SocketEvents)
	local created, client = pcall(function()
		return HttpService:CreateWebStreamClient(Enum.WebStreamClientType.WebSocket, { Url = url })
	end)
	if created then
		follow(client, events)
	elseif connecting > 0 then
		table.insert(queued, function()
			Sockets.connect(url, events)
		end)
	else
		if lastRefusal ~= tostring(client) then
			lastRefusal = tostring(client)
			warn(`Luau Warden: Studio refused to open a WebSocket: {lastRefusal}`)
		end
		task.defer(events.closed)
	end
end

return Sockets

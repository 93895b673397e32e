--!strict
-- Lune's WebSockets, whose every call yields, as the events that the core expects.

local net = require("@lune/net")
local task = require("@lune/task")

local Host = require("../src/Host")
local Queue = require("../src/Queue")

local Sockets = {}

local function serve(raw: any, events: Host.SocketEvents)
	local outbox: Queue.Queue<string> = Queue.new()
	local open, writing = true, false

	-- A write that fits the socket's buffer is done before `task.spawn` returns.
	local function write()
		writing = true
		while Queue.size(outbox) > 0 do
			pcall(raw.send, raw, Queue.pop(outbox))
		end
		writing = false
	end

	events.opened({
		send = function(text)
			Queue.push(outbox, text)
			if not writing then
				task.spawn(write)
			end
		end,
		close = function()
			open = false
			-- In Lune 0.10.5 this throws and closes nothing. The server closes a silent stranger.
			task.spawn(pcall, raw.close, raw)
		end,
	})
	while open do
		local ok, text = pcall(raw.next, raw)
		if open and ok and text then
			task.spawn(events.message, text)
		elseif open then
			events.closed()
			return
		end
	end
end

function Sockets.connect(url: string, events: Host.SocketEvents)
	task.defer(function()
		local ok, raw = pcall(net.socket, url)
		if ok then
			serve(raw, events)
		else
			events.closed()
		end
	end)
end

return Sockets

--!strict
-- Delivers each message once and in order, across any number of sockets.

local Host = require("./Host")
local Queue = require("./Queue")

export type Message = { [string]: any }

export type Channel = {
	encode: (any) -> string,
	socket: Host.Socket?,
	-- The number of the last message taken.
	received: number,
	-- Sent and not acknowledged. A message's index is its number.
	unacknowledged: Queue.Queue<string>,
	bytes: number,
}

local WINDOW_BYTES = 2 * 1024 * 1024

local Channel = {}

function Channel.new(encode: (any) -> string): Channel
	return { encode = encode, received = 0, unacknowledged = Queue.new(), bytes = 0 }
end

function Channel.send(channel: Channel, message: Message)
	message.seq, message.ack = channel.unacknowledged.last + 1, channel.received
	local text = channel.encode(message)
	Queue.push(channel.unacknowledged, text)
	channel.bytes += #text
	if channel.socket then
		channel.socket.send(text)
	end
end

function Channel.heartbeat(channel: Channel)
	if channel.socket then
		channel.socket.send(channel.encode({ ack = channel.received }))
	end
end

-- Whether messages that can wait should, so that what is queued stays small.
function Channel.isBackedUp(channel: Channel): boolean
	return channel.socket == nil or channel.bytes > WINDOW_BYTES
end

local function acknowledge(channel: Channel, number: number)
	local queue = channel.unacknowledged
	for _ = queue.first, math.min(number, queue.last) do
		channel.bytes -= #(Queue.pop(queue) :: string)
	end
end

-- Whether the frame is a message that has not come before.
function Channel.receive(channel: Channel, frame: Message): boolean
	acknowledge(channel, frame.ack)
	if frame.seq ~= channel.received + 1 then
		return false
	end
	channel.received += 1
	return true
end

-- Goes on over a new socket, from the last message that the other side has.
function Channel.resume(channel: Channel, socket: Host.Socket, acknowledged: number)
	channel.socket = socket
	acknowledge(channel, acknowledged)
	for number = channel.unacknowledged.first, channel.unacknowledged.last do
		socket.send(channel.unacknowledged.items[number])
	end
end

return Channel

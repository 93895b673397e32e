--!strict
-- A job's lines that are not sent yet. Past its limit it keeps the head and the tail.

local Queue = require("./Queue")
local Text = require("./Text")

export type Level = "print" | "warn" | "error"

type Line = { level: Level, text: string }

export type Output = {
	half: number,
	head: { Line },
	headBytes: number,
	tail: Queue.Queue<Line>,
	tailBytes: number,
	dropped: number,
}

-- What a line costs besides its text, so that empty lines cannot pile up either.
local LINE_BYTES = 16

local Output = {}

function Output.new(limit: number): Output
	return { half = limit // 2, head = {}, headBytes = 0, tail = Queue.new(), tailBytes = 0, dropped = 0 }
end

function Output.write(output: Output, level: Level, text: string)
	local line: Line = { level = level, text = Text.abridge(text, output.half) }
	local cost = LINE_BYTES + #line.text
	if output.tailBytes == 0 and output.headBytes + cost <= output.half then
		table.insert(output.head, line)
		output.headBytes += cost
		return
	end
	Queue.push(output.tail, line)
	output.tailBytes += cost
	while output.headBytes + output.tailBytes > 2 * output.half and Queue.size(output.tail) > 1 do
		output.tailBytes -= LINE_BYTES + #(Queue.pop(output.tail) :: Line).text
		output.dropped += 1
	end
end

local function toWire(line: Line): any
	local text = Text.toWire(line.text)
	return if line.level == "print" then text else { level = line.level, text = text }
end

-- Empties it, and gives its lines as a report has them; nil if there are none.
function Output.take(output: Output): { any }?
	if output.headBytes + output.tailBytes == 0 then
		return nil
	end
	local lines = {}
	for _, line in output.head do
		table.insert(lines, toWire(line))
	end
	if output.dropped > 0 then
		table.insert(lines, { dropped = output.dropped })
	end
	for _ = 1, Queue.size(output.tail) do
		table.insert(lines, toWire(Queue.pop(output.tail) :: Line))
	end
	output.head, output.headBytes, output.tailBytes, output.dropped = {}, 0, 0, 0
	return lines
end

return Output

--!strict
-- The calls of a nest of threads, without the connector's own and the host's.

local Text = require("./Text")

export type Frame = { source: string, line: number, name: string }

local INNERMOST_LINES = 20
local OUTERMOST_LINES = 5
local LINE_BYTES = 500
local CONNECTOR = debug.info(1, "s")

local Traceback = {}

-- Innermost first, as `threads` must be.
function Traceback.frames(threads: { thread }): { Frame }
	local frames: { Frame } = {}
	for _, thread in threads do
		for level = 0, math.huge do
			local source, line, name = debug.info(thread, level, "sln")
			if not source then
				break
			end
			-- Lune's yielding functions are wrapped in Luau that is named "__mlua_...".
			if line > 0 and source ~= CONNECTOR and not string.find(source, "__mlua", 1, true) then
				table.insert(frames, { source = source, line = line, name = name or "" } :: Frame)
			end
		end
	end
	return frames
end

-- One call to a line, with the middle of a deep stack left out.
function Traceback.format(frames: { Frame }): string
	local lines = {}
	local leftOut = #frames - INNERMOST_LINES - OUTERMOST_LINES
	for index, frame in frames do
		if leftOut <= 1 or index <= INNERMOST_LINES or index > INNERMOST_LINES + leftOut then
			local place = `{frame.source}:{frame.line}`
			table.insert(
				lines,
				Text.abridge(if frame.name == "" then place else `{place} function {frame.name}`, LINE_BYTES)
			)
		elseif index == INNERMOST_LINES + 1 then
			table.insert(lines, `... {leftOut} more calls`)
		end
	end
	return table.concat(lines, "\n")
end

function Traceback.here(): string
	return Traceback.format(Traceback.frames({ coroutine.running() }))
end

return Traceback

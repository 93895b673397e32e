--!strict
-- Writes one value as text that reads like Luau, with sorted keys and marked cycles.

local Datatypes = require("./Datatypes")
local Text = require("./Text")
local Timers = require("./Timers")

type Writer = { parts: { string }, room: number, open: { [any]: boolean }, cut: boolean }

local DEEPEST = 200
local PARTS_BETWEEN_BREAKS = 4096

-- The least text that a keyed entry takes, as in `a = 1, `.
local SHORTEST_ENTRY = 7

local KEYWORDS: { [string]: boolean } = {}
for word in
	string.gmatch(
		"and break do else elseif end false for function if in local nil not or repeat return then true until while",
		"%a+"
	)
do
	KEYWORDS[word] = true
end

local function put(writer: Writer, text: string)
	table.insert(writer.parts, text)
	writer.room -= #text
	if #writer.parts % PARTS_BETWEEN_BREAKS == 0 then
		Timers.serveUrgent(os.clock())
	end
end

local function putLiteral(writer: Writer, bytes: string)
	-- What is cut here overflows the room, so that the closing quote goes too.
	put(writer, Text.literal(Text.cut(bytes, math.max(0, writer.room) + 4)))
end

-- The keys besides the first `listed` of the list, in order; no more than could be written.
local function sortedKeys(value: any, listed: number, most: number): { any }
	local numbers: { any }, strings: { any }, others: { any }, count = {}, {}, {}, 0
	for key in next, value do
		local kind = type(key)
		if kind ~= "boolean" and (kind ~= "number" or key < 1 or key > listed or key % 1 ~= 0) then
			table.insert(if kind == "number" then numbers elseif kind == "string" then strings else others, key)
			count += 1
			if count >= most then
				break
			end
		end
	end
	table.sort(numbers)
	table.sort(strings)
	local keys: { any } = table.move(strings, 1, #strings, #numbers + 1, numbers)
	for _, key in { false, true } do
		if rawget(value, key) ~= nil then
			table.insert(keys, key)
		end
	end
	return table.move(others, 1, #others, #keys + 1, keys)
end

local putValue: (Writer, any, number) -> ()

local function putEntries(writer: Writer, value: any, depth: number)
	local separator, listed = "{ ", 0
	while writer.room >= 0 and rawget(value, listed + 1) ~= nil do
		listed += 1
		put(writer, separator)
		putValue(writer, rawget(value, listed), depth)
		separator = ", "
	end
	for _, key in if writer.room >= 0 then sortedKeys(value, listed, writer.room // SHORTEST_ENTRY + 2) else {} do
		if writer.room < 0 then
			break
		elseif type(key) == "string" and string.find(key, "^[%a_][%w_]*$") and not KEYWORDS[key] then
			put(writer, separator .. key .. " = ")
		else
			put(writer, separator .. "[")
			putValue(writer, key, depth)
			put(writer, "] = ")
		end
		putValue(writer, rawget(value, key), depth)
		separator = ", "
	end
	put(writer, if separator == "{ " then "{}" else " }")
end

function putValue(writer: Writer, value: any, depth: number)
	local kind = type(value)
	if kind == "string" then
		putLiteral(writer, value)
	elseif kind == "number" or kind == "boolean" or kind == "nil" then
		put(writer, tostring(value))
	elseif kind == "buffer" then
		put(writer, "buffer.fromstring(")
		putLiteral(writer, buffer.readstring(value, 0, math.clamp(writer.room + 8, 0, buffer.len(value))))
		put(writer, ")")
	elseif kind ~= "table" then
		put(writer, Datatypes.write(value))
	elseif depth == DEEPEST then
		writer.cut = true
		put(writer, "{ ... }")
	elseif writer.open[value] then
		put(writer, "<cycle>")
	else
		writer.open[value] = true
		putEntries(writer, value, depth + 1)
		writer.open[value] = nil
	end
end

local LuauWriter = {}

-- At most `limit` bytes, and whether anything was left out, for length or for depth.
function LuauWriter.write(value: any, limit: number): (string, boolean)
	local writer: Writer = { parts = {}, room = limit, open = {}, cut = false }
	putValue(writer, value, 0)
	return Text.cut(table.concat(writer.parts), limit), writer.cut or writer.room < 0
end

return LuauWriter

--!strict
-- Luau's strings are bytes, but only UTF-8 may cross the wire.

-- A string if the bytes are UTF-8, and otherwise `{ hex = "..." }`.
export type Wire = string | { hex: string }

local Text = {}

local HEX: { [string]: string } = {}
local ESCAPES: { [string]: string } = {}
for byte = 0, 255 do
	HEX[string.char(byte)] = string.format("%02x", byte)
	ESCAPES[string.char(byte)] = string.format("\\x%02X", byte)
end
local SHORT: { [string]: string } = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
for char, escape in SHORT do
	ESCAPES[char] = escape
end

function Text.hex(bytes: string): string
	return (string.gsub(bytes, ".", HEX))
end

function Text.toWire(bytes: string): Wire
	return if utf8.len(bytes) then bytes else { hex = Text.hex(bytes) }
end

-- The most bytes within `limit` that do not end in the middle of a character.
function Text.cut(bytes: string, limit: number): string
	if #bytes <= limit then
		return bytes
	end
	local length = math.max(0, limit)
	while length > 0 and length > limit - 3 and string.byte(bytes, length + 1) // 64 == 2 do
		length -= 1
	end
	return string.sub(bytes, 1, length)
end

-- At most `limit` bytes, which end in a note of how many were left out.
function Text.abridge(bytes: string, limit: number): string
	if #bytes <= limit then
		return bytes
	end
	local kept = Text.cut(bytes, limit - 32)
	return `{kept} [{#bytes - #kept} more bytes]`
end

-- A Luau string literal, which is always UTF-8.
function Text.literal(bytes: string): string
	local special = if utf8.len(bytes) then '[%c"\\]' else '[%c"\\\128-\255]'
	return '"' .. string.gsub(bytes, special, ESCAPES) .. '"'
end

return Text

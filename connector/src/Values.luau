--!strict
-- Turns results and errors into what a report carries. No metamethod can make that hang or fail.

local Checkpoint = require("./Checkpoint")
local LuauWriter = require("./LuauWriter")
local Text = require("./Text")

export type Value = { type: string, text: Text.Wire, cut: boolean? }

local Values = {}

-- Numbers go as text too, since not every host's JSON keeps all of their digits.
function Values.encode(value: any, limit: number): Value
	local text, cut
	if type(value) == "string" then
		text, cut = Text.cut(value, limit), #value > limit
	else
		text, cut = LuauWriter.write(value, limit)
	end
	return { type = typeof(value), text = Text.toWire(text), cut = cut or nil }
end

-- An error's value as a message.
function Values.message(problem: any, limit: number): string
	if type(problem) == "string" then
		return Text.abridge(problem, limit)
	elseif type(problem) == "userdata" or (type(problem) == "table" and getmetatable(problem) ~= nil) then
		local ok, text = Checkpoint.tostringBriefly(problem)
		if ok and not string.find(text, "^table: 0x") then
			-- Lune's own errors end in a traceback, which goes through the connector.
			local traceback = type(problem) == "userdata" and string.find(text, "\nstack traceback:", 1, true)
			return Text.abridge(if traceback then string.sub(text, 1, traceback - 1) else text, limit)
		end
	end
	return (LuauWriter.write(problem, limit))
end

return Values

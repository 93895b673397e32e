--!strict
-- Writes the values that are neither scalars nor tables, without running a snippet's metamethods.

local Text = require("./Text")

local Datatypes = {}

local scratch = buffer.create(4)

-- The fewest digits that give the same 32-bit float.
local function float(value: number): string
	for digits = 1, 9 do
		local shorter = tonumber(string.format(`%.{digits}g` :: any, value)) or value
		buffer.writef32(scratch, 0, shorter)
		if buffer.readf32(scratch, 0) == value then
			return tostring(shorter)
		end
	end
	return tostring(value)
end

local function call(name: string, ...: number): string
	local parts = {}
	for index, value in { ... } do
		parts[index] = float(value)
	end
	return `{name}({table.concat(parts, ", ")})`
end

local writers: { [string]: (any) -> string } = {}

function writers.vector(value)
	return call("vector.create", value.x, value.y, value.z)
end

function writers.Vector3(value)
	return call("Vector3.new", value.X, value.Y, value.Z)
end

function writers.Vector2(value)
	return call("Vector2.new", value.X, value.Y)
end

function writers.UDim(value)
	return call("UDim.new", value.Scale, value.Offset)
end

function writers.UDim2(value)
	return call("UDim2.new", value.X.Scale, value.X.Offset, value.Y.Scale, value.Y.Offset)
end

function writers.CFrame(value)
	local components = { value:GetComponents() }
	local unrotated = table.concat(components, " ", 4) == "1 0 0 0 1 0 0 0 1"
	return call("CFrame.new", table.unpack(components, 1, if unrotated then 3 else 12))
end

function writers.Color3(value)
	local bytes, exact, whole = {}, true, true
	for index, channel in { value.R, value.G, value.B } do
		bytes[index] = math.round(channel * 255)
		exact = exact and channel >= 0 and channel <= 1 and math.abs(bytes[index] / 255 - channel) < 1e-7
		whole = whole and channel % 1 == 0
	end
	return if exact and not whole
		then call("Color3.fromRGB", table.unpack(bytes))
		else call("Color3.new", value.R, value.G, value.B)
end

function writers.BrickColor(value)
	return `BrickColor.new({Text.literal(value.Name)})`
end

function writers.Instance(value)
	return `{value.ClassName} "{value:GetFullName()}"`
end

function writers.thread(value)
	return `thread: {coroutine.status(value)}`
end

writers["function"] = function(value: any)
	local source, line, name = debug.info(value :: () -> (), "sln")
	local isBuiltIn = line < 0 or source == debug.info(1, "s")
	local place = if isBuiltIn then "built-in" else `{source}:{line}`
	return if name and name ~= "" then `function: {name} ({place})` else `function: {place}`
end

-- Made by `newproxy`, so its `__tostring` may be a snippet's.
function writers.userdata()
	return "userdata"
end

local CONSTRUCTED_FROM_TEXT = { Vector2int16 = true, Vector3int16 = true, Rect = true }

function Datatypes.write(value: any): string
	local kind = typeof(value)
	local ok, text = pcall(writers[kind] or tostring, value)
	if not ok then
		return kind
	end
	return if CONSTRUCTED_FROM_TEXT[kind] then `{kind}.new({text})` else text
end

return Datatypes

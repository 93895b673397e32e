--!strict
-- The main function of a job that checks assertions, once a frame, until they all hold.

local Checkpoint = require("./Checkpoint")
local TaskLibrary = require("./TaskLibrary")
local Text = require("./Text")
local Values = require("./Values")

export type Assertion = { actual: () -> ...any, expected: (() -> ...any)? }
export type Result = { passed: boolean, actual: Values.Value?, expected: Values.Value?, error: Text.Wire? }

local VALUE_BYTES = 4096
local ENTRIES_BETWEEN_CHECKS = 1000

-- Compares tables by their contents, however deep or cyclic they are, and all else by `==`.
local function deepEqual(first: any, second: any): boolean
	local met: { [any]: { [any]: boolean } } = {}
	local unchecked: { { any } } = {}

	local function mayBeEqual(a: any, b: any): boolean
		-- NaN equals NaN here, or it could never be asserted.
		if a == b or (type(a) == "number" and type(b) == "number" and a ~= a and b ~= b) then
			return true
		elseif type(a) == "table" and type(b) == "table" then
			met[a] = met[a] or {}
			if not met[a][b] then
				met[a][b] = true
				table.insert(unchecked, { a, b } :: { any })
			end
			return true
		end
		return type(a) == "buffer" and type(b) == "buffer" and buffer.tostring(a) == buffer.tostring(b)
	end

	local equal, entries = mayBeEqual(first, second), 0
	while equal and #unchecked > 0 do
		local left, right = table.unpack(table.remove(unchecked) :: { any })
		for key, value in next, left do
			equal = equal and mayBeEqual(value, rawget(right, key))
			entries += 1
		end
		for key in next, right do
			equal = equal and rawget(left, key) ~= nil
		end
		if entries > ENTRIES_BETWEEN_CHECKS then
			entries = 0
			Checkpoint.hooks.check()
		end
	end
	return equal
end

local function evaluate(assertion: Assertion): Result
	local result: Result = { passed = false }
	local ok, problem = pcall(function(): any
		local actual = assertion.actual()
		result.actual = Values.encode(actual, VALUE_BYTES)
		if assertion.expected then
			local expected = assertion.expected()
			result.expected = Values.encode(expected, VALUE_BYTES)
			result.passed = deepEqual(actual, expected)
		else
			result.passed = not not actual
		end
		return nil
	end)
	if not ok then
		result.error = Text.toWire(Values.message(problem, VALUE_BYTES))
	end
	return result
end

local Assertions = {}

-- `results` always holds what the present round has found so far.
function Assertions.retry(assertions: { Assertion }, retryUntil: number, results: { Result }): boolean
	while true do
		table.clear(results)
		local passed = true
		for index, assertion in assertions do
			results[index] = evaluate(assertion)
			passed = passed and results[index].passed
		end
		if passed or os.clock() >= retryUntil then
			return passed
		end
		TaskLibrary.task.wait(0)
	end
end

return Assertions

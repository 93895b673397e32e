--!strict
-- The globals of snippets: their own, then `getgenv()`, then the connector's, then the host's.

local Checkpoint = require("./Checkpoint")
local CoroutineLibrary = require("./CoroutineLibrary")
local Host = require("./Host")
local Job = require("./Job")
local Output = require("./Output")
local Ownership = require("./Ownership")
local TaskLibrary = require("./TaskLibrary")

local Environment = {}

local base: { [any]: any } = {}
local lasting: { [any]: any } = {}

local function writer(level: Output.Level, separator: string): (...any) -> ()
	return function(...)
		-- Printing is slow enough for a loop of it to be late for its next checkpoint.
		Checkpoint.hooks.check()
		local parts = table.pack(...)
		for index = 1, parts.n do
			parts[index] = tostring(parts[index])
		end
		Job.write(Ownership.current(), level, table.concat(parts :: any, separator))
	end
end

-- Forgets what snippets left in `getgenv()`.
function Environment.reset()
	lasting = setmetatable({}, { __index = base }) :: any
end

function Environment.new(): { [any]: any }
	return setmetatable({}, { __index = lasting }) :: any
end

function Environment.start(host: Host.Host)
	local load = assert(host.load, "the host cannot load source")
	base = setmetatable({
		__warden = Checkpoint.hooks,
		task = table.freeze(setmetatable(TaskLibrary.task, { __index = host.globals.task })),
		wait = TaskLibrary.wait,
		spawn = TaskLibrary.spawn,
		delay = TaskLibrary.delay,
		coroutine = CoroutineLibrary,
		print = writer("print", "\t"),
		warn = writer("warn", " "),
		getgenv = function()
			return lasting
		end,
		getthreadidentity = function()
			return host.threadContext
		end,
		loadstring = function(source: any, name: any): (any, string?)
			if type(source) ~= "string" then
				error(`invalid argument #1 to 'loadstring' (string expected, got {typeof(source)})`, 2)
			end
			local globals = Ownership.current().environment
			local label = if type(name) == "string" then string.gsub(name, "^[=@]", "") else "loadstring"
			return load(source, label, if getmetatable(globals :: any) then globals else Environment.new())
		end,
	}, { __index = host.globals }) :: any
	Environment.reset()
end

return Environment

--!strict
-- Attaches a Lune process. Starting it is its owner's approval.

local DateTime = require("@lune/datetime")
local luau = require("@lune/luau")
local process = require("@lune/process")
local serde = require("@lune/serde")
local stdio = require("@lune/stdio")
local task = require("@lune/task")

local Connector = require("../src/Connector")
local Host = require("../src/Host")
local Sockets = require("./Sockets")

-- Lune has no thread identities, and restricts nothing. This is the embedded client's default.
local THREAD_CONTEXT = 5

local function load(source: string, name: string, environment: { [any]: any }): (any, string?)
	local ok, loaded = pcall(luau.load, source, { debugName = "=" .. name })
	if ok then
		-- The option `environment` would make a copy.
		return setfenv(loaded, environment), nil
	end
	return nil, string.match(tostring(loaded), "^syntax error: ([^\n]*)") or tostring(loaded)
end

local function newLogger(): (Host.Status) -> ()
	local last = ""
	return function(status)
		local line = if #status.ports > 0
			then `Attached to the server on port {table.concat(status.ports, " and ")}.`
			else "Waiting for a server."
		line = if status.problem then `{line} {status.problem}` else line
		if line ~= last then
			last = line
			stdio.ewrite(`Luau Warden: {line}\n`)
		end
	end
end

return function(settings: Host.Settings)
	local shared = {}
	local globals = {
		shared = shared,
		tick = function()
			return DateTime.now().unixTimestampMillis / 1000
		end,
		require = function(path: string): any
			-- Lune's own would start threads that no job owns.
			return if path == "@lune/task" then Connector.task else (require :: any)(path)
		end,
	}
	local log = newLogger()
	local connector = Connector.start({
		kind = "lune",
		name = process.args[1] or "lune",
		description = `{_VERSION} in {process.cwd}`,
		threadContext = THREAD_CONTEXT,
		approved = true,
		connect = Sockets.connect,
		task = task :: any,
		encodeJson = function(value)
			return serde.encode("json", value)
		end,
		decodeJson = function(text)
			return serde.decode("json", text)
		end,
		randomText = function()
			return `{math.random()} {math.random()} {DateTime.now().unixTimestampMillis} {os.clock()} {tostring({})}`
		end,
		load = load,
		globals = setmetatable(globals, { __index = getfenv() }) :: any,
		reset = function()
			table.clear(_G)
			table.clear(shared)
		end,
		onStatus = log,
	}, settings)
	log(connector.status())
end

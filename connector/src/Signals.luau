--!strict
-- Stands between a snippet and the host's signals, so that a job owns its connections and its
-- waits have names. The server turns `x:Connect(f)` into `watch(x):Connect(f)`, and so on.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Threads = require("./Threads")

type Proxy = { target: any }

local signalMethods = {}
local instanceMethods = {}

local function connect(signal: any, method: string, handler: any, once: boolean): any
	if type(handler) ~= "function" then
		return signal[method](signal, handler)
	end
	Scheduler.dieIfDoomed()
	local job = Ownership.current()
	local connection
	connection = signal[method](signal, function(...)
		local owner = Ownership.orResident(job)
		if job.stopped and job.settled then
			return
		end
		local task = Threads.createPinned(handler, owner)
		if once then
			connection:Disconnect()
		end
		Scheduler.wake(Scheduler.newWakeup(task, ...))
	end)
	job.connections[connection] = true
	return connection
end

function signalMethods.Connect(proxy: Proxy, handler: any): any
	return connect(proxy.target, "Connect", handler, false)
end

function signalMethods.ConnectParallel(proxy: Proxy, handler: any): any
	return connect(proxy.target, "ConnectParallel", handler, false)
end

-- The host's `Once` would disconnect before a deferred handler runs, and the job would seem over.
function signalMethods.Once(proxy: Proxy, handler: any): any
	return connect(proxy.target, "Connect", handler, true)
end

local function resumed(task: Job.Task, ...: any): ...any
	task.wait, task.abandon = nil, nil
	return ...
end

function signalMethods.Wait(proxy: Proxy): ...any
	local task = Threads.aboutToWait()
	local connection = proxy.target:Once(function(...)
		Scheduler.wake(Scheduler.newWakeup(task, ...))
	end)
	task.wait = { reason = "signal", detail = string.gsub(tostring(proxy.target), "^Signal ", "") }
	task.abandon = function()
		connection:Disconnect()
	end
	return resumed(task, coroutine.yield())
end

function instanceMethods.WaitForChild(proxy: Proxy, name: any, timeout: any): any
	local parent = proxy.target
	local child = if type(name) == "string" then parent:FindFirstChild(name) else nil
	if child then
		return child
	end
	local task = Threads.aboutToWait()
	task.wait = { reason = "child", detail = `{parent:GetFullName()}:WaitForChild("{name}")` }
	local ok, found = pcall(parent.WaitForChild, parent, name, timeout)
	task.wait = nil
	if task.job.backlog and Scheduler.canStepAside(task) then
		-- The host resumed this thread, but another of its job's is set aside.
		Scheduler.wake(Scheduler.newWakeup(task))
		coroutine.yield()
	elseif not Scheduler.watched[(task :: Job.Task).thread] and not (task :: Job.Task).wakeups then
		Ownership.release(task)
	end
	if not ok then
		error(found, 2)
	end
	return found
end

local function proxyType(methods: { [string]: any })
	return {
		__index = function(_: Proxy, name: string): any
			return methods[name]
				or function(proxy: Proxy, ...: any): ...any
					return proxy.target[name](proxy.target, ...)
				end
		end,
	}
end

local PROXY_TYPES: { [string]: any } = {
	RBXScriptSignal = proxyType(signalMethods),
	Instance = proxyType(instanceMethods),
}

local Signals = {}

function Signals.watch(value: any): any
	local proxy = PROXY_TYPES[typeof(value)]
	return if proxy then setmetatable({ target = value }, proxy) else value
end

return Signals

--!strict
-- The `task` library and the older `wait`, `spawn` and `delay`, as snippets see them.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Threads = require("./Threads")

local SHORTEST_LEGACY_WAIT = 0.029

local function seconds(value: any, name: string): number
	local number = if value == nil then 0 else tonumber(value)
	if not number then
		error(`invalid argument #1 to '{name}' (number expected, got {typeof(value)})`, 3)
	end
	return number
end

local function subject(value: any, position: number, name: string): Job.Task
	Scheduler.dieIfDoomed()
	if type(value) == "function" then
		return Threads.createPinned(value, Ownership.current())
	elseif type(value) ~= "thread" then
		error(`invalid argument #{position} to '{name}' (function or thread expected, got {typeof(value)})`, 3)
	end
	local status = coroutine.status(value)
	if status == "dead" then
		error("cannot resume dead coroutine", 3)
	elseif status ~= "suspended" and name == "spawn" then
		error("cannot resume non-suspended coroutine", 3)
	end
	return Ownership.claim(value, Ownership.current())
end

local function sleep(duration: number): number
	local wakeup = Scheduler.newWakeup(Threads.aboutToWait())
	wakeup.since = os.clock()
	Scheduler.wakeAfter(wakeup, duration)
	return coroutine.yield()
end

local task = {}

function task.spawn(body: any, ...: any): thread
	local started = subject(body, 1, "spawn")
	Scheduler.spawn(started, ...)
	return started.thread
end

function task.defer(body: any, ...: any): thread
	local started = subject(body, 1, "defer")
	Scheduler.defer(started, ...)
	return started.thread
end

function task.delay(duration: any, body: any, ...: any): thread
	local delay = seconds(duration, "delay")
	local started = subject(body, 2, "delay")
	Scheduler.wakeAfter(Scheduler.newWakeup(started, ...), delay)
	return started.thread
end

function task.wait(duration: any): number
	return sleep(seconds(duration, "wait"))
end

function task.cancel(thread: any)
	if type(thread) ~= "thread" then
		error(`invalid argument #1 to 'cancel' (thread expected, got {typeof(thread)})`, 2)
	end
	local status, owned = coroutine.status(thread), Ownership.tasks[thread]
	if status == "running" or status == "normal" then
		error("cannot cancel a thread that is running", 2)
	elseif owned then
		Ownership.kill(owned)
	else
		coroutine.close(thread)
	end
end

local function legacyDelay(duration: number, body: any, position: number, name: string)
	if type(body) ~= "function" then
		error(`invalid argument #{position} to '{name}' (function expected, got {typeof(body)})`, 3)
	end
	local since = os.clock()
	task.delay(math.max(duration, SHORTEST_LEGACY_WAIT), function()
		(body :: any)(os.clock() - since, os.clock())
	end)
end

local TaskLibrary = { task = task }

function TaskLibrary.wait(duration: any): (number, number)
	return sleep(math.max(seconds(duration, "wait"), SHORTEST_LEGACY_WAIT)), os.clock()
end

function TaskLibrary.spawn(body: any)
	legacyDelay(0, body, 1, "spawn")
end

function TaskLibrary.delay(duration: any, body: any)
	legacyDelay(seconds(duration, "delay"), body, 2, "delay")
end

return TaskLibrary

--!strict
-- The `coroutine` library as snippets see it: it tracks owners, and hides being set aside.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Threads = require("./Threads")

local PARKED: Job.Wait = { reason = "yield", detail = "coroutine.yield(), and no wake-up is scheduled" }

local function expect(value: any, expected: string, name: string)
	if type(value) ~= expected then
		error(`invalid argument #1 to '{name}' ({expected} expected, got {typeof(value)})`, 3)
	end
end

local function statusOf(thread: thread): string
	local task = Ownership.tasks[thread]
	if task and (task.aside or (task.job.asideCount > 0 and task.job ~= Ownership.current())) then
		return "normal"
	end
	return coroutine.status(thread)
end

local function outcome(thread: thread, ...: any): ...any
	local failure = Threads.failures[thread]
	if failure then
		return false, failure.error
	end
	return ...
end

local function resume(thread: thread, ...: any): ...any
	local status = statusOf(thread)
	if status ~= "suspended" then
		return false, `cannot resume {status} coroutine`
	end
	Scheduler.dieIfDoomed()
	local task = Ownership.claim(thread, Ownership.current())
	return outcome(thread, Scheduler.resume(task, ...))
end

local function unwrap(ok: boolean, ...: any): ...any
	if not ok then
		error((...), 3)
	end
	return ...
end

local function unpark(task: Job.Task, ...: any): ...any
	task.wait = nil
	return ...
end

local library = { running = coroutine.running, isyieldable = coroutine.isyieldable }

function library.create(body: any): thread
	expect(body, "function", "create")
	return Threads.create(body)
end

function library.resume(thread: any, ...: any): ...any
	expect(thread, "thread", "resume")
	return resume(thread, ...)
end

function library.wrap(body: any): (...any) -> ...any
	expect(body, "function", "wrap")
	local thread = Threads.create(body)
	return function(...)
		return unwrap(resume(thread, ...))
	end
end

function library.yield(...: any): ...any
	local task = Ownership.tasks[coroutine.running()]
	if task and coroutine.isyieldable() then
		if task.pinned or task.wakeups then
			task.wait = PARKED
			return unpark(task, coroutine.yield(...))
		end
		Ownership.release(task)
	end
	return coroutine.yield(...)
end

function library.status(thread: any): string
	expect(thread, "thread", "status")
	return statusOf(thread)
end

function library.close(thread: any): ...any
	expect(thread, "thread", "close")
	local status, task = statusOf(thread), Ownership.tasks[thread]
	if status == "running" or status == "normal" then
		error(`cannot close {status} coroutine`, 2)
	elseif task then
		Ownership.kill(task)
		return true
	end
	local results = table.pack(outcome(thread, coroutine.close(thread)))
	Threads.failures[thread] = nil
	return table.unpack(results, 1, results.n)
end

return table.freeze(library)

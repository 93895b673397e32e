--!strict
-- Makes the threads of jobs, whose ends and errors the connector must see whoever resumes them.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Traceback = require("./Traceback")

export type Failure = { error: any, traceback: string }

local MOST_THREADS = 1_000_000

local Threads = {
	-- How coroutines ended that `coroutine.resume` waited for. To the host they have returned.
	failures = (setmetatable({}, { __mode = "k" }) :: any) :: { [thread]: Failure },
	-- Turns an error's value into a message. Set by the entry point, since it needs checkpoints.
	describe = tostring :: (any) -> string,
}

-- A handler for `xpcall`.
function Threads.capture(problem: any): Failure
	return { error = problem, traceback = Traceback.here() }
end

-- Running out of memory, or failing in the handler, gives a bare message.
function Threads.asFailure(caught: any): Failure
	return if type(caught) == "table" then caught else { error = caught, traceback = "" }
end

local function finish(ok: boolean, ...: any): ...any
	local thread = coroutine.running()
	local task = Ownership.tasks[thread]
	if not ok and not Ownership.doomed[thread] then
		local failure = Threads.asFailure((...))
		if not task then
			-- A library resumed it, and expects the error.
			error(failure.error, 0)
		elseif task.awaited then
			-- Lune's `coroutine.resume` would turn the error into text.
			Threads.failures[thread] = failure
		else
			Job.childError(task.job, Threads.describe(failure.error), failure.traceback)
		end
	end
	if task then
		Ownership.release(task)
	end
	if ok then
		return ...
	end
	return
end

function Threads.create(body: (...any) -> ...any): thread
	local thread = coroutine.create(function(...)
		return finish(xpcall(body, Threads.capture, ...))
	end)
	Scheduler.watched[thread] = true
	return thread
end

-- A thread that stays `job`'s whoever wakes it.
function Threads.createPinned(body: (...any) -> ...any, job: Job.Job): Job.Task
	local task = Ownership.claim(Threads.create(body), job)
	task.pinned = true
	if Ownership.taskCount > MOST_THREADS then
		Ownership.stop(job, "too many threads", Traceback.here())
		Scheduler.dieIfDoomed()
	end
	return task
end

-- The running thread, which is about to wait for something.
function Threads.aboutToWait(): Job.Task
	Scheduler.dieIfDoomed()
	if not coroutine.isyieldable() then
		error("attempt to yield across metamethod/C-call boundary", 0)
	end
	return Ownership.claim(coroutine.running(), Ownership.current())
end

return Threads

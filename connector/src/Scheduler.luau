--!strict
-- Resumes the threads of jobs: at once, deferred, on timers, or in spare time.
--
-- A thread is set aside by yielding with its `aside` flag up. A resumer that sees the flag does the
-- same, so a whole nest of coroutines comes to rest, and later goes on, without any of them knowing.

local Budget = require("./Budget")
local Job = require("./Job")
local Ownership = require("./Ownership")
local Queue = require("./Queue")
local Timers = require("./Timers")

type Job = Job.Job
type Task = Job.Task
type Wakeup = Job.Wakeup
type Resume = (thread, ...any) -> ...any

local DEEPEST_DEFER = 80

local Scheduler = {
	-- The coroutines that snippets made, whose ends the connector sees.
	watched = (setmetatable({}, { __mode = "k" }) :: any) :: { [thread]: boolean },
}

local hostSpawn: Resume
local hostDefer: (() -> ()) -> ...any

local deferred: Queue.Queue<Wakeup> = Queue.new()
local deferDepth = 0
local draining = false
local drainRequested = false

local spareJobs: Queue.Queue<Job> = Queue.new()
local sliceTimer: Timers.Timer? = nil
local runSlice: () -> ()

local function backlogOf(job: Job)
	local backlog = job.backlog
	if backlog then
		return backlog
	end
	Budget.countHog(job)
	local fresh = { asides = Queue.new() :: Queue.Queue<Task>, wakeups = Queue.new() :: Queue.Queue<Wakeup> }
	job.backlog, job.preempted = fresh, true
	job.listener.onChange(job)
	Queue.push(spareJobs, job)
	sliceTimer = sliceTimer or Timers.after(0, runSlice)
	return fresh
end

local function queueAside(task: Task)
	Queue.push(backlogOf(task.job).asides, task)
end

-- Ends the running thread if it was stopped: quietly where it can yield, or else by an error.
function Scheduler.dieIfDoomed()
	local thread = coroutine.running()
	while Ownership.doomed[thread] do
		if not coroutine.isyieldable() then
			error("its job was stopped", 0)
		end
		hostDefer(function()
			pcall(coroutine.close, thread)
		end)
		coroutine.yield()
	end
end

function Scheduler.canStepAside(task: Task): boolean
	local link: Task? = task
	while link and not link.trapped do
		link = link.outer
	end
	return link == nil and coroutine.isyieldable()
end

-- Pauses the running thread until there is spare time.
function Scheduler.stepAside(task: Task)
	backlogOf(task.job)
	task.aside = true
	task.job.asideCount += 1
	if not task.outer then
		queueAside(task)
	end
	while task.aside do
		coroutine.yield()
	end
end

local function returned(task: Task, previous: Job?, ...: any): ...any
	Budget.switchTo(previous)
	if not task.aside then
		local outer = task.outer
		if outer then
			outer.inner = nil
		end
		task.outer, task.trapped, task.awaited = nil, false, false
		local status = coroutine.status(task.thread)
		local unseen = not Scheduler.watched[task.thread] and not task.wait and not task.wakeups
		if status == "dead" or (unseen and not task.pinned) then
			Ownership.release(task)
		end
	end
	return ...
end

local function enter(task: Task, resume: Resume, ...: any): ...any
	local previous = Budget.switchTo(task.job)
	return returned(task, previous, resume(task.thread, ...))
end

local function followAside(task: Task, caller: Task?, resume: Resume, ...: any): ...any
	if not (caller and task.aside) then
		Scheduler.dieIfDoomed()
		return ...
	end
	local results: any
	repeat
		Scheduler.stepAside(caller)
		if task.aside then
			Ownership.bringBack(task)
			results = table.pack(enter(task, resume))
		else
			caller.inner = nil
			results = table.pack(false, "cannot resume dead coroutine")
		end
	until not task.aside
	Scheduler.dieIfDoomed()
	return table.unpack(results, 1, results.n)
end

local function enterFrom(caller: Task?, task: Task, resume: Resume, ...: any): ...any
	task.outer = caller
	if caller then
		caller.inner = task
		task.trapped = not coroutine.isyieldable()
	end
	return followAside(task, caller, resume, enter(task, resume, ...))
end

-- As `coroutine.resume`, for a thread that is suspended.
function Scheduler.resume(task: Task, ...: any): ...any
	local caller = Ownership.tasks[coroutine.running()]
	task.awaited, task.trapped = true, caller == nil
	return enterFrom(caller, task, coroutine.resume :: any, ...)
end

local function noteOvertaken(job: Job)
	for index = spareJobs.first, spareJobs.last do
		local other = spareJobs.items[index]
		if other ~= job and not other.settled then
			job.overtaken[other] = true
		end
	end
end

local function fire(wakeup: Wakeup)
	local task = wakeup.task
	local wakeups = task.wakeups
	if not (wakeups and Ownership.isOwned(task)) then
		return
	end
	wakeups[wakeup] = nil
	task.wakeups = if next(wakeups) then wakeups else nil
	local status = coroutine.status(task.thread)
	if status == "dead" then
		Ownership.release(task)
	elseif status == "suspended" then
		if task.job.deadline then
			noteOvertaken(task.job)
		end
		local outerDepth, arguments = deferDepth, wakeup.arguments
		deferDepth = wakeup.depth or 0
		if wakeup.since then
			enter(task, hostSpawn, os.clock() - wakeup.since)
		elseif arguments then
			enter(task, hostSpawn, table.unpack(arguments, 1, arguments.n))
		else
			enter(task, hostSpawn)
		end
		deferDepth = outerDepth
	end
end

local function fireOrHold(wakeup: Wakeup)
	local job, now = wakeup.task.job, os.clock()
	Timers.serveUrgent(now)
	if not job.settled and (job.backlog or Budget.isSpent(job, now)) then
		Queue.push(backlogOf(job).wakeups, wakeup)
	else
		fire(wakeup)
	end
end

local function drainDeferred()
	if draining or Ownership.active then
		return
	end
	draining = true
	while Queue.size(deferred) > 0 do
		fireOrHold(Queue.pop(deferred) :: Wakeup)
	end
	draining = false
end

function Scheduler.newWakeup(task: Task, ...: any): Wakeup
	local wakeup: Wakeup = { task = task, arguments = if select("#", ...) > 0 then table.pack(...) else nil }
	local wakeups = task.wakeups or {}
	wakeups[wakeup] = true
	task.wakeups = wakeups
	return wakeup
end

-- Resumes a thread now, unless its job is set aside.
function Scheduler.wake(wakeup: Wakeup)
	fireOrHold(wakeup)
	drainDeferred()
end

function Scheduler.wakeAfter(wakeup: Wakeup, seconds: number)
	wakeup.timer = Timers.after(if seconds > 0 then seconds else 0, function()
		Scheduler.wake(wakeup)
	end)
end

-- As `task.spawn`.
function Scheduler.spawn(task: Task, ...: any)
	local caller = Ownership.tasks[coroutine.running()]
	if caller and caller.job == task.job and not task.aside then
		enterFrom(caller, task, hostSpawn, ...)
	else
		fireOrHold(Scheduler.newWakeup(task, ...))
		Scheduler.dieIfDoomed()
	end
end

-- As `task.defer`.
function Scheduler.defer(task: Task, ...: any)
	if deferDepth >= DEEPEST_DEFER then
		Job.childError(task.job, `Maximum re-entrancy depth ({DEEPEST_DEFER}) exceeded calling task.defer`, "")
		Ownership.release(task)
		return
	end
	local wakeup = Scheduler.newWakeup(task, ...)
	wakeup.depth = deferDepth + 1
	Queue.push(deferred, wakeup)
	-- For a thread that the host resumed, whose yield the connector will not see.
	if not drainRequested then
		drainRequested = true
		hostDefer(function()
			drainRequested = false
			drainDeferred()
		end)
	end
end

-- Runs a job's backlog until the slice is over, and says whether any is left.
local function workOff(job: Job): boolean
	local backlog = backlogOf(job)
	while not job.settled do
		if Budget.isSliceOver() then
			return true
		end
		local task = Queue.pop(backlog.asides)
		if task then
			if task.aside then
				Ownership.bringBack(task)
				enter(task, hostSpawn)
			end
		elseif job.asideCount > 0 then
			return true
		elseif Queue.size(backlog.wakeups) > 0 then
			fire(Queue.pop(backlog.wakeups) :: Wakeup)
		else
			break
		end
		drainDeferred()
	end
	return false
end

function runSlice()
	Budget.startSlice()
	for _ = 1, Queue.size(spareJobs) do
		local job = Queue.pop(spareJobs) :: Job
		if workOff(job) then
			Queue.push(spareJobs, job)
		else
			job.backlog, job.busy = nil, 0
		end
		if Budget.isSliceOver() then
			break
		end
	end
	sliceTimer = if Queue.size(spareJobs) > 0 then Timers.after(0, runSlice) else nil
end

function Scheduler.start(spawn: Resume, defer: (() -> ()) -> ...any)
	hostSpawn, hostDefer = spawn, defer
	Ownership.onOrphan = queueAside
end

return Scheduler

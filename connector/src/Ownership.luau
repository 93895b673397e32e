--!strict
-- Keeps track of which job each thread belongs to, and ends what a job has.

local Job = require("./Job")
local Timers = require("./Timers")

type Job = Job.Job
type Task = Job.Task

local tasks: { [thread]: Task } = {}
local jobsByEnvironment: { [any]: Job } = {}

local Ownership = {
	tasks = tasks,
	taskCount = 0,
	-- The job whose thread the connector resumed last, while that runs.
	active = nil :: Job?,
	-- Threads that were stopped while they ran, and that end at their next chance.
	doomed = (setmetatable({}, { __mode = "k" }) :: any) :: { [thread]: boolean },
	-- Called for a thread that was set aside inside another, which has now gone.
	onOrphan = function(_: Task) end,
}

-- Has what a host starts from a job that is over, such as a callback that the job left behind.
local resident = Job.new("", {
	onOutput = function(_, _, text)
		print(text)
	end,
	onChange = function() end,
	onEnd = function() end,
})

function Ownership.register(job: Job)
	jobsByEnvironment[job.environment] = job
end

function Ownership.orResident(job: Job): Job
	return if job.settled then resident else job
end

-- The job that the running code works for.
function Ownership.current(): Job
	local task = tasks[coroutine.running()]
	local job = if task then task.job else Ownership.active
	local level = 2
	-- The host or a library made this thread, so only the code on it can tell.
	while not job do
		local caller = debug.info(level, "f")
		if not caller then
			return resident
		end
		job = jobsByEnvironment[getfenv(caller)]
		level += 1
	end
	return Ownership.orResident(job :: Job)
end

local function hasConnection(job: Job): boolean
	for connection in job.connections do
		if connection.Connected then
			return true
		end
		job.connections[connection] = nil
	end
	return false
end

-- Notices when nothing of a job remains, and says whether it just did.
function Ownership.settleIfEmpty(job: Job): boolean
	if job.taskCount > 0 or job.settled or job == resident or hasConnection(job) then
		return false
	end
	job.settled = true
	jobsByEnvironment[job.environment] = nil
	job.listener.onEnd(job)
	return true
end

local function join(task: Task, job: Job)
	task.job = job
	job.tasks[task.thread] = task
	job.taskCount += 1
end

local function leave(task: Task)
	local job = task.job
	job.tasks[task.thread] = nil
	job.taskCount -= 1
	local wasMain = job.main == task
	if wasMain then
		job.main = nil
	end
	if not Ownership.settleIfEmpty(job) and wasMain then
		job.listener.onEnd(job)
	end
end

-- Gives a thread to `job`, unless it is pinned to another.
function Ownership.claim(thread: thread, job: Job): Task
	local task = tasks[thread]
	if not task then
		local new: Task =
			{ thread = thread, job = job, pinned = false, trapped = false, awaited = false, aside = false }
		tasks[thread] = new
		Ownership.taskCount += 1
		join(new, job)
		return new
	elseif not task.pinned and task.job ~= job and task.job.asideCount == 0 then
		leave(task)
		join(task, job)
	end
	return task
end

function Ownership.isOwned(task: Task): boolean
	return tasks[task.thread] == task
end

function Ownership.bringBack(task: Task)
	if task.aside then
		task.aside = false
		task.job.asideCount -= 1
	end
end

-- Forgets a thread that has died, or that is parked and free for any job to take.
function Ownership.release(task: Task)
	if not Ownership.isOwned(task) then
		return
	end
	tasks[task.thread] = nil
	Ownership.taskCount -= 1
	Ownership.bringBack(task)
	if task.wakeups then
		for wakeup in task.wakeups do
			Timers.cancel(wakeup.timer)
		end
	end
	if task.abandon then
		task.abandon()
	end
	local inner = task.inner
	if inner and inner.aside then
		inner.outer, inner.awaited = nil, false
		Ownership.onOrphan(inner)
	end
	leave(task)
end

function Ownership.kill(task: Task)
	if coroutine.status(task.thread) == "suspended" then
		coroutine.close(task.thread)
	else
		Ownership.doomed[task.thread] = true
	end
	Ownership.release(task)
end

-- Stops all that a job has. With a traceback, that is the job's failure.
function Ownership.stop(job: Job, reason: string, traceback: string?)
	if job.settled then
		return
	end
	job.stopped = job.stopped or { reason = reason, traceback = traceback }
	for connection in job.connections do
		connection:Disconnect()
	end
	for _, task in table.clone(job.tasks) do
		Ownership.kill(task)
	end
	Ownership.settleIfEmpty(job)
end

function Ownership.stopResident()
	Ownership.stop(resident, "it was stopped")
end

-- Catches up with what happened behind the connector's back: closed threads, cut connections.
function Ownership.sweep(job: Job)
	local main = job.main
	if main and coroutine.status(main.thread) == "dead" then
		Ownership.release(main)
	end
	for thread, task in job.tasks do
		if coroutine.status(thread) ~= "dead" then
			break
		end
		Ownership.release(task)
	end
	Ownership.settleIfEmpty(job)
end

return Ownership

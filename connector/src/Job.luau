--!strict
-- The records of a job, of its threads and of their wake-ups.

local Output = require("./Output")
local Queue = require("./Queue")
local Timers = require("./Timers")

export type Wait = { reason: string, detail: string }

-- One resumption that a thread has coming.
export type Wakeup = {
	task: Task,
	arguments: { n: number, [number]: any }?,
	-- When it began to sleep, if it is to be told how long that took.
	since: number?,
	timer: Timers.Timer?,
	-- How many calls of `task.defer` in a row led to it.
	depth: number?,
}

-- A thread, for as long as a job owns it.
export type Task = {
	thread: thread,
	job: Job,
	-- Made by `task` from a function, so that it stays its job's whoever wakes it.
	pinned: boolean,
	wakeups: { [Wakeup]: boolean }?,
	wait: Wait?,
	-- Undoes what it waits on, if it dies first.
	abandon: (() -> ())?,
	-- The thread that resumed it and that must step aside with it, and the reverse.
	outer: Task?,
	inner: Task?,
	-- Whether its resumer could not step aside.
	trapped: boolean,
	-- Whether `coroutine.resume` waits for it, and so receives its error.
	awaited: boolean,
	aside: boolean,
}

export type Listener = {
	onOutput: (job: Job, level: Output.Level, text: string) -> (),
	-- Something is worth reporting, in due course.
	onChange: (job: Job) -> (),
	-- The main thread has gone, or all that the job had.
	onEnd: (job: Job) -> (),
}

export type Job = {
	id: string,
	listener: Listener,
	environment: { [any]: any },
	main: Task?,
	tasks: { [thread]: Task },
	taskCount: number,
	connections: { [any]: boolean },
	-- Nothing of it remains, for good.
	settled: boolean,
	-- Why all of it was stopped, and whether that counts as its failure.
	stopped: { reason: string, traceback: string? }?,
	childErrors: number,

	-- When its caller stops waiting, by `os.clock`.
	deadline: number?,
	cpu: number,
	-- How long it has run in round `round` of the timers.
	busy: number,
	round: number,
	preempted: boolean,
	-- The jobs that were set aside while it ran.
	overtaken: { [Job]: boolean },
	-- Set while it runs in spare time only.
	backlog: { asides: Queue.Queue<Task>, wakeups: Queue.Queue<Wakeup> }?,
	asideCount: number,
}

local Job = {}

function Job.new(id: string, listener: Listener): Job
	return {
		id = id,
		listener = listener,
		environment = {},
		tasks = {},
		taskCount = 0,
		connections = {},
		settled = false,
		childErrors = 0,
		cpu = 0,
		busy = 0,
		round = -1,
		preempted = false,
		overtaken = {},
		asideCount = 0,
	}
end

function Job.write(job: Job, level: Output.Level, text: string)
	job.listener.onOutput(job, level, text)
end

function Job.childError(job: Job, message: string, traceback: string)
	job.childErrors += 1
	Job.write(job, "error", if traceback == "" then message else message .. "\n" .. traceback)
end

return Job

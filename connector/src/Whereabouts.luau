--!strict
-- Says where a job's threads are, and what they wait for.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Text = require("./Text")
local Traceback = require("./Traceback")

type Task = Job.Task

export type Stuck = { reason: string, line: number, traceback: Text.Wire, detail: Text.Wire }
export type Activity = {
	threads: number,
	connections: number,
	waits: { { where: Stuck, count: number, main: boolean } },
}

local SNIPPET = "snippet"
local MOST_THREADS_LOOKED_AT = 2000
local MOST_PLACES = 10
local DETAIL_BYTES = 2000

local function isBusy(task: Task): boolean
	return task.aside or coroutine.status(task.thread) ~= "suspended"
end

local function waitOf(task: Task): (string, string)
	if isBusy(task) then
		return "busy", "running without yielding"
	elseif not task.wakeups then
		local wait = task.wait
			or { reason = "yield", detail = "a call to the host or to a library that has not returned" }
		return wait.reason, wait.detail
	end
	local left = math.huge
	for wakeup in task.wakeups do
		left = math.min(left, if wakeup.timer then wakeup.timer.due - os.clock() else -math.huge)
	end
	local inTheWay = if task.job.backlog then task.job else Ownership.active
	if left == math.huge then
		return "sleep", "a wait that never ends"
	elseif left > 0 or (left > -math.huge and not inTheWay) then
		return "sleep", `{math.round(math.max(0, left) * 1000) / 1000} s left`
	end
	return "queued", if inTheWay then `job {inTheWay.id} is running without yielding` else "ready to run"
end

local function locate(task: Task): Stuck
	local nest: { thread } = {}
	local link: Task? = task
	while link and link.inner do
		link = link.inner
	end
	while link do
		table.insert(nest, link.thread)
		link = link.outer
	end
	local frames = Traceback.frames(nest)
	local line = if frames[1] then frames[1].line else 0
	for _, frame in frames do
		if frame.source == SNIPPET then
			line = frame.line
			break
		end
	end
	local reason, detail = waitOf(task)
	return {
		reason = reason,
		line = line,
		traceback = Text.toWire(Traceback.format(frames)),
		detail = Text.toWire(Text.abridge(detail, DETAIL_BYTES)),
	}
end

local Whereabouts = {}

-- Where the job is: its thread that does not yield, or else its main thread.
function Whereabouts.stuck(job: Job.Job): Stuck?
	local running = Ownership.tasks[coroutine.running()]
	local aside = job.backlog and job.backlog.asides.items[job.backlog.asides.first]
	local task = if running and running.job == job then running elseif aside and aside.aside then aside else job.main
	return task and locate(task)
end

function Whereabouts.countConnections(job: Job.Job): number
	local count = 0
	for connection in job.connections do
		count += if connection.Connected then 1 else 0
	end
	return count
end

function Whereabouts.activity(job: Job.Job): Activity
	local activity: Activity = { threads = job.taskCount, connections = Whereabouts.countConnections(job), waits = {} }
	local places: { [string]: { where: Stuck, count: number, main: boolean } } = {}
	local looked = 0

	local function add(task: Task)
		local where = locate(task)
		local place = `{where.reason} {where.traceback} {if where.reason == "sleep" then "" else where.detail}`
		if places[place] then
			places[place].count += 1
		elseif #activity.waits < MOST_PLACES then
			places[place] = { where = where, count = 1, main = task == job.main }
			table.insert(activity.waits, places[place])
		end
	end

	if job.main then
		add(job.main)
	end
	for thread, task in job.tasks do
		looked += 1
		if looked > MOST_THREADS_LOOKED_AT then
			break
		elseif coroutine.status(thread) == "dead" then
			activity.threads -= 1
		elseif task ~= job.main then
			add(task)
		end
	end
	return activity
end

return Whereabouts

--!strict
-- One job as its server asked for it: its main function, its deadline, and what is to be reported.

local Assertions = require("./Assertions")
local Budget = require("./Budget")
local Checkpoint = require("./Checkpoint")
local Environment = require("./Environment")
local Host = require("./Host")
local Job = require("./Job")
local Output = require("./Output")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Text = require("./Text")
local Threads = require("./Threads")
local Timers = require("./Timers")
local Values = require("./Values")
local Whereabouts = require("./Whereabouts")

-- The message `run`; see docs/protocol.md.
export type Request = {
	job: string,
	source: string?,
	assertions: { { actual: string, expected: string? } }?,
	retrySeconds: number?,
	delaySeconds: number?,
	timeoutSeconds: number?,
	kill: boolean?,
	undoLabel: string?,
	resultBytes: number,
	outputBytes: number,
}

export type Outlet = {
	-- The run has news, which can wait a little.
	changed: (run: Run) -> (),
	-- Sends its news now.
	flush: (run: Run) -> (),
	send: (message: { [string]: any }) -> (),
}

export type Run = {
	job: Job.Job,
	output: Output.Output,
	started: boolean,
	-- Kept until it is reported.
	outcome: { [string]: any }?,
	results: { Assertions.Result }?,
	recording: string?,
	timers: { Timers.Timer },
}

-- The server answers at its own deadline with the latest word that it has. The first word is early
-- enough for a slow host, and the second late enough to be exact.
local EARLY_LEAD = 0.2
local LATE_LEAD = 0.015

local Run = {}

local function compile(host: Host.Host, job: Job.Job, source: string, name: string): () -> ...any
	local body, problem = assert(host.load, "the host cannot load source")(source, name, job.environment)
	return body or error(problem, 0)
end

local function prepare(host: Host.Host, run: Run, request: Request): () -> ...any
	local results = run.results
	if results then
		local loaded: { Assertions.Assertion } = {}
		for index, assertion in request.assertions or {} do
			loaded[index] = {
				actual = compile(host, run.job, assertion.actual, "expr"),
				expected = if assertion.expected then compile(host, run.job, assertion.expected, "equals") else nil,
			}
		end
		local retryUntil = os.clock() + (request.retrySeconds or 0)
		return function()
			return Assertions.retry(loaded, retryUntil, results)
		end
	end
	local body = compile(host, run.job, request.source or "", "snippet")
	if request.undoLabel and host.undo and run.job.deadline then
		local recording, problem = host.undo.begin(request.undoLabel)
		run.recording = recording or error(`Nothing ran, since no undo step could be started: {problem}`, 0)
	end
	return body
end

local function recordOutcome(run: Run, limit: number, ok: boolean, ...: any)
	if run.job.settled then
		return
	elseif ok then
		run.outcome = { value = Values.encode((...), limit), count = select("#", ...) }
	else
		local failure = Threads.asFailure((...))
		run.outcome =
			{ error = Text.toWire(Values.message(failure.error, limit)), traceback = Text.toWire(failure.traceback) }
	end
	Budget.chargeRunning(run.job, os.clock())
end

-- Nobody waits for the job any longer.
local function endWait(host: Host.Host, run: Run)
	for _, timer in run.timers do
		Timers.cancel(timer)
	end
	local recording = run.recording
	run.recording = nil
	if recording and host.undo then
		host.undo.finish(recording)
	end
end

local function watch(host: Host.Host, run: Run, outlet: Outlet, seconds: number, kill: boolean?)
	local job = run.job
	local function tellWhereabouts()
		outlet.send({ type = "stuck", job = job.id, where = Whereabouts.stuck(job), results = run.results })
		outlet.flush(run)
	end
	job.deadline = os.clock() + seconds
	run.timers = {
		Timers.urgentAfter(seconds - math.min(EARLY_LEAD, seconds / 2), tellWhereabouts),
		Timers.urgentAfter(seconds - math.min(LATE_LEAD, seconds / 4), tellWhereabouts),
		Timers.urgentAfter(seconds, function()
			endWait(host, run)
			if kill then
				Ownership.stop(job, "it passed its deadline")
			end
		end),
	}
end

function Run.new(host: Host.Host, request: Request, outlet: Outlet): Run
	local run: Run
	local job = Job.new(request.job, {
		onOutput = function(_, level, text)
			Output.write(run.output, level, text)
			outlet.changed(run)
		end,
		onChange = function()
			outlet.changed(run)
		end,
		onEnd = function(ended)
			endWait(host, run)
			if run.results and not ended.settled and not ended.stopped then
				Ownership.stop(ended, "its assertions had been checked")
			else
				outlet.flush(run)
			end
		end,
	})
	job.environment = Environment.new()
	run = {
		job = job,
		output = Output.new(request.outputBytes),
		started = false,
		results = if request.assertions then {} else nil,
		timers = {},
	} :: Run
	return run
end

function Run.start(host: Host.Host, run: Run, request: Request, outlet: Outlet)
	local job = run.job
	Ownership.register(job)
	local main = Threads.createPinned(function()
		run.started = true
		outlet.changed(run)
		Checkpoint.expectNewCode()
		recordOutcome(
			run,
			request.resultBytes,
			xpcall(function()
				return prepare(host, run, request)()
			end, Threads.capture)
		)
	end, job)
	if job.settled then
		return
	end
	job.main = main
	if request.timeoutSeconds then
		watch(host, run, outlet, request.timeoutSeconds, request.kill)
	end
	if request.delaySeconds then
		Scheduler.wakeAfter(Scheduler.newWakeup(main), request.delaySeconds)
	else
		Scheduler.wake(Scheduler.newWakeup(main))
	end
end

-- The message `report`, with what has not been reported before.
function Run.takeReport(run: Run): { [string]: any }
	local job, outcome = run.job, run.outcome
	local report: { [string]: any } = {
		type = "report",
		job = job.id,
		started = run.started,
		live = not job.settled,
		threads = job.taskCount,
		connections = Whereabouts.countConnections(job),
		cpuSeconds = job.cpu,
		lines = Output.take(run.output),
		preempted = job.preempted or nil,
		childErrors = if job.childErrors > 0 then job.childErrors else nil,
	}
	if not job.main then
		run.outcome = nil
		report.ended, report.outcome, report.results = true, outcome, run.results
	end
	local stopped = job.stopped
	if stopped then
		report.stopped = { reason = stopped.reason, traceback = stopped.traceback and Text.toWire(stopped.traceback) }
	end
	if next(job.overtaken) then
		report.overtaken = {}
		for other in job.overtaken do
			table.insert(report.overtaken, other.id)
		end
		table.clear(job.overtaken)
	end
	return report
end

return Run

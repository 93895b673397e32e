--!strict
-- What the checkpoints that the server puts into a snippet call: the global `__warden`.

local Budget = require("./Budget")
local Job = require("./Job")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Signals = require("./Signals")
local Timers = require("./Timers")
local Traceback = require("./Traceback")

-- The allowance of steps grows while checks come sooner than this, and shrinks if not.
local CHECK_INTERVAL = 0.001
local MOST_STEPS = 4096

local LONGEST_UNPAUSABLE = 10
local LONGEST_BRIEF_CALL = 0.05

-- Lets the caller's reply say that the job timed out, before the job fails.
local AFTER_DEADLINE = 0.05

local CANNOT_PAUSE = "stopped for running too long where the host cannot pause it: inside a metamethod, "
	.. "a comparator, an iterator or another callback, or on a thread that a library made"

local hooks: any = { 0, watch = Signals.watch }
local briefUntil: number? = nil
local failedPauses = 0
local allowance = 0
local lastCheck = 0

local function hasOverstayed(job: Job.Job, now: number): boolean
	local deadline = job.deadline
	if deadline and now - job.busy < deadline then
		return now > deadline + AFTER_DEADLINE and job.busy >= Budget.seconds
	end
	return job.busy >= LONGEST_UNPAUSABLE
end

function hooks.check()
	local thread, now = coroutine.running(), os.clock()
	-- If this raises an error, `pcall` gets no further than the next function.
	hooks[1] = 0
	if briefUntil and now > briefUntil then
		error("it took too long", 0)
	end
	Scheduler.dieIfDoomed()
	local job = Ownership.current()
	Budget.chargeRunning(job, now)
	Timers.serveUrgent(now)
	Scheduler.dieIfDoomed()
	allowance = if now - lastCheck < CHECK_INTERVAL then math.min(2 * allowance + 64, MOST_STEPS) else allowance // 8
	hooks[1], lastCheck = allowance, now
	if not Budget.isSpent(job, now) then
		return
	end
	local task = Ownership.tasks[thread]
	if task and Scheduler.canStepAside(task) then
		Scheduler.stepAside(task)
	elseif hasOverstayed(job, now) then
		hooks[1] = 0
		Ownership.doomed[thread] = true
		Ownership.stop(job, CANNOT_PAUSE, Traceback.here())
		Scheduler.dieIfDoomed()
	else
		-- A fixed interval could land in the same metamethod each time.
		failedPauses += 1
		hooks[1] = 50 + failedPauses % 47
	end
end

local Checkpoint = { hooks = hooks }

-- A new snippet's steps may be far slower than the last one's.
function Checkpoint.expectNewCode()
	hooks[1], allowance = 0, 0
end

-- As `pcall(tostring, value)`, but a `__tostring` of a snippet's that hangs fails instead.
function Checkpoint.tostringBriefly(value: any): (boolean, string)
	briefUntil = os.clock() + LONGEST_BRIEF_CALL
	local ok, text = pcall(tostring, value)
	briefUntil = nil
	return ok, text
end

return Checkpoint

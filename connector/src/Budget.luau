--!strict
-- Measures how long each job keeps the host from its own work.

local Job = require("./Job")
local Ownership = require("./Ownership")
local Timers = require("./Timers")

type Job = Job.Job

-- Short jobs are spared the cost of a timer.
local WORTH_A_PROBE = 0.002

local Budget = {
	SLICE = 0.005,
	-- How long a job may run in one round of the timers.
	seconds = 1,
}

local mark = 0
local probedRound = -1
local sliceEnd = 0

-- How many jobs were set aside one straight after another, and when the last one was.
local streak = 0
local streakAt = -math.huge

local function probe()
	if probedRound ~= Timers.round then
		probedRound = Timers.round
		Timers.probe()
	end
end

local function charge(job: Job, now: number)
	if job.round ~= Timers.round then
		job.round, job.busy = Timers.round, 0
	end
	job.busy += now - mark
	job.cpu += now - mark
	mark = now
	if job.busy > WORTH_A_PROBE then
		probe()
	end
end

-- Makes `job` the one that runs, and gives the one that did.
function Budget.switchTo(job: Job?): Job?
	local previous = Ownership.active
	if previous ~= job then
		local now = os.clock()
		if previous then
			charge(previous, now)
		end
		mark = now
		Ownership.active = job
	end
	return previous
end

function Budget.chargeRunning(job: Job, now: number)
	-- The host resumed this thread, at an unknown time. It counts from now until the probe fires.
	if not Ownership.active and probedRound ~= Timers.round then
		mark = now
		probe()
	end
	charge(job, now)
end

function Budget.startSlice()
	sliceEnd = os.clock() + Budget.SLICE
end

function Budget.isSliceOver(): boolean
	return os.clock() >= sliceEnd
end

function Budget.isSpent(job: Job, now: number): boolean
	if job.backlog then
		return now >= sliceEnd
	elseif job.round ~= Timers.round then
		return false
	end
	-- In a crowd of hogs each gets half of what the last did, so that the crowd soon passes.
	local crowded = streak > 1 and not job.deadline and now - job.busy - streakAt < Budget.seconds
	return job.busy >= if crowded then math.max(Budget.SLICE, Budget.seconds / 2 ^ (streak - 1)) else Budget.seconds
end

function Budget.countHog(job: Job)
	local now = os.clock()
	streak = if now - job.busy - streakAt < Budget.seconds then streak + 1 else 1
	streakAt = now
end

return Budget

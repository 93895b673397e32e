--!strict
-- The core's entry point: attaches one host to every server that it can reach.

local Budget = require("./Budget")
local Channel = require("./Channel")
local Environment = require("./Environment")
local Host = require("./Host")
local Link = require("./Link")
local Ownership = require("./Ownership")
local Scheduler = require("./Scheduler")
local Session = require("./Session")
local TaskLibrary = require("./TaskLibrary")
local Threads = require("./Threads")
local Timers = require("./Timers")
local Values = require("./Values")

export type Connector = {
	status: () -> Host.Status,
	-- The owner's switch. Turning it off also stops every job.
	setApproved: (approved: boolean) -> (),
	-- Cancels the jobs of every server, and gives their number.
	stopAll: () -> number,
	-- Cancels every job and closes every socket, for good.
	stop: () -> (),
}

local CHILD_ERROR_BYTES = 1024 * 1024

local Connector = {
	-- The `task` library that snippets get.
	task = TaskLibrary.task,
}

local function whatIsMissing(host: Host.Host): string?
	local missing = {}
	for _, need in
		{ { "loadstring", host.load }, { "task", host.task }, { "os.clock", os and os.clock } } :: { { any } }
	do
		if not need[2] then
			table.insert(missing, need[1])
		end
	end
	return if #missing > 0
		then `This host cannot run snippets, since it lacks {table.concat(missing, " and ")}.`
		else nil
end

local function startRuntime(host: Host.Host, settings: Host.Settings)
	local task = assert(host.task, "the host has no task library")
	Budget.seconds = settings.budgetSeconds
	Threads.describe = function(problem)
		return Values.message(problem, CHILD_ERROR_BYTES)
	end
	Timers.start(task.delay)
	Scheduler.start(task.spawn, task.defer)
	Environment.start(host)
end

-- Returns at once, and may be called once. If the host lacks something, `status().problem` says what.
function Connector.start(host: Host.Host, settings: Host.Settings): Connector
	local missing = whatIsMissing(host)
	local links: { Link.Link } = {}
	local context: Session.Context

	local function status(): Host.Status
		local ports, problem = {}, missing
		for _, link in links do
			if link.attached then
				table.insert(ports, link.port)
			end
			problem = problem or link.problem
		end
		return { ports = ports, jobs = context.liveJobs, approved = context.approved, problem = problem }
	end

	local function stopAll(reason: string): number
		local count = context.liveJobs
		for session in context.sessions do
			Session.stopAll(session, reason)
		end
		Ownership.stopResident()
		return count
	end

	context = {
		host = host,
		settings = settings,
		approved = host.approved,
		sessions = {},
		liveJobs = 0,
		onChange = function()
			if host.onStatus then
				host.onStatus(status())
			end
		end,
	}
	if not missing then
		startRuntime(host, settings)
		for _, port in settings.ports do
			table.insert(links, Link.open(context, port))
		end
	end

	return {
		status = status,
		setApproved = function(approved)
			context.approved = approved
			for session in context.sessions do
				Channel.send(session.channel, { type = "approval", approved = approved })
			end
			if not approved then
				stopAll("its host's owner no longer allows code to run")
			end
			context.onChange()
		end,
		stopAll = function()
			return stopAll("its host's owner stopped all jobs")
		end,
		stop = function()
			stopAll("its host's connector was stopped")
			for _, link in links do
				Link.close(link)
			end
		end,
	}
end

return Connector

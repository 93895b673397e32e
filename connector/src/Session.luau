--!strict
-- What the host does for one server: runs its jobs, and reports on them. It outlasts a socket.

local Channel = require("./Channel")
local Environment = require("./Environment")
local Host = require("./Host")
local Ownership = require("./Ownership")
local Run = require("./Run")
local Timers = require("./Timers")
local Whereabouts = require("./Whereabouts")

-- What all of a host's sessions share.
export type Context = {
	host: Host.Host,
	settings: Host.Settings,
	approved: boolean,
	sessions: { [Session]: boolean },
	liveJobs: number,
	onChange: () -> (),
}

export type Session = {
	id: string,
	context: Context,
	channel: Channel.Channel,
	outlet: Run.Outlet,
	runs: { [string]: Run.Run },
	changed: { [Run.Run]: boolean },
	reportTimer: Timers.Timer?,
	sweepTimer: Timers.Timer?,
}

local REPORT_SECONDS = 0.05
local SWEEP_SECONDS = 1

local Session = {}

local function flush(session: Session, run: Run.Run)
	session.changed[run] = nil
	if session.runs[run.job.id] ~= run then
		return
	end
	Channel.send(session.channel, Run.takeReport(run))
	if run.job.settled then
		session.runs[run.job.id] = nil
		session.context.liveJobs -= 1
		session.context.onChange()
	end
end

local function reportSoon(session: Session)
	session.reportTimer = session.reportTimer
		or Timers.urgentAfter(REPORT_SECONDS, function()
			for run in session.changed do
				if not Channel.isBackedUp(session.channel) then
					flush(session, run)
				end
			end
			session.reportTimer = nil
			if next(session.changed) then
				reportSoon(session)
			end
		end)
end

local function sweepSoon(session: Session)
	session.sweepTimer = session.sweepTimer
		or Timers.after(SWEEP_SECONDS, function()
			session.sweepTimer = nil
			for _, run in session.runs do
				Ownership.sweep(run.job)
			end
			if next(session.runs) then
				sweepSoon(session)
			end
		end)
end

function Session.new(context: Context, id: string): Session
	local session: Session
	session = {
		id = id,
		context = context,
		channel = Channel.new(context.host.encodeJson),
		runs = {},
		changed = {},
		outlet = {
			changed = function(run)
				session.changed[run] = true
				reportSoon(session)
			end,
			flush = function(run)
				flush(session, run)
			end,
			send = function(message)
				Channel.send(session.channel, message)
			end,
		},
	} :: Session
	context.sessions[session] = true
	return session
end

function Session.stopAll(session: Session, reason: string)
	for _, run in session.runs do
		Ownership.stop(run.job, reason)
	end
end

function Session.finish(session: Session, reason: string)
	Session.stopAll(session, reason)
	session.context.sessions[session] = nil
end

local handlers: { [string]: (Session, Channel.Message) -> () } = {}

function handlers.knock(session)
	Channel.send(session.channel, { type = "ready" })
end

function handlers.run(session, message)
	local context, request = session.context, (message :: any) :: Run.Request
	local run = Run.new(context.host, request, session.outlet)
	session.runs[request.job] = run
	context.liveJobs += 1
	context.onChange()
	sweepSoon(session)
	if context.approved then
		Run.start(context.host, run, request, session.outlet)
	else
		Ownership.stop(run.job, "its host's owner does not allow code to run")
	end
	flush(session, run)
end

local function answerActivity(session: Session, message: Channel.Message, stopReason: string?)
	local run = session.runs[message.job]
	local activity = nil
	if run then
		Ownership.sweep(run.job)
		activity = Whereabouts.activity(run.job)
		if stopReason then
			Ownership.stop(run.job, stopReason)
		end
		flush(session, run)
	end
	Channel.send(session.channel, { type = "activity", query = message.query, activity = activity })
end

function handlers.inspect(session, message)
	answerActivity(session, message)
end

function handlers.cancel(session, message)
	answerActivity(session, message, message.reason)
end

function handlers.reset(session)
	Session.stopAll(session, "its client was reset")
	Ownership.stopResident()
	Environment.reset()
	local reset = session.context.host.reset
	if reset then
		reset()
	end
end

function handlers.bye(session)
	Session.finish(session, "its server closed")
end

function Session.receive(session: Session, frame: Channel.Message)
	if Channel.receive(session.channel, frame) and handlers[frame.type] then
		handlers[frame.type](session, frame)
	end
end

return Session

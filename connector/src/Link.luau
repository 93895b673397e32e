--!strict
-- Keeps a socket to whichever server has one port: the handshake, heartbeats and retries.

local Channel = require("./Channel")
local Host = require("./Host")
local Session = require("./Session")
local Sha256 = require("./Sha256")
local Timers = require("./Timers")

export type Link = {
	port: number,
	context: Session.Context,
	socket: Host.Socket?,
	-- Takes the next frame.
	expect: (frame: Channel.Message) -> (),
	attached: boolean,
	-- Kept after a break, in case the same server comes back.
	session: Session.Session?,
	graceTimer: Timers.Timer?,
	-- For the next attempt, the handshake's deadline or the next heartbeat.
	timer: Timers.Timer?,
	pause: number,
	problem: string?,
	closed: boolean,
}

local PROTOCOL = 1
local FIRST_PAUSE = 0.05
local LONGEST_PAUSE = 1
local PAUSE_AFTER_REFUSAL = 5
local HANDSHAKE_SECONDS = 5
local HEARTBEAT_SECONDS = 5

local Link = {}

local connect: (Link) -> ()

local function schedule(link: Link, seconds: number, action: (Link, ...any) -> ())
	Timers.cancel(link.timer)
	link.timer = Timers.after(seconds, function()
		action(link)
	end)
end

local function drop(link: Link, problem: string?)
	local socket, session = link.socket, link.session
	if socket then
		socket.close()
	end
	if link.attached and session then
		session.channel.socket = nil
		link.graceTimer = Timers.after(link.context.settings.graceSeconds, function()
			Session.finish(session, "its server went away")
		end)
	end
	local changed = link.attached or link.problem ~= problem
	link.socket, link.attached, link.problem = nil, false, problem
	schedule(link, if problem then PAUSE_AFTER_REFUSAL else link.pause, connect)
	link.pause = math.min(2 * link.pause, LONGEST_PAUSE)
	if changed then
		link.context.onChange()
	end
end

local function heartbeat(link: Link)
	Channel.heartbeat((link.session :: Session.Session).channel)
	schedule(link, HEARTBEAT_SECONDS, heartbeat)
end

local function onWelcome(link: Link, socket: Host.Socket, welcome: Channel.Message, approved: boolean)
	local context, session = link.context, link.session
	if session and session.id == welcome.session then
		Timers.cancel(link.graceTimer)
		-- Its grace may have run out during the handshake. The reports that say so still go out.
		context.sessions[session] = true
	else
		session = Session.new(context, welcome.session)
	end
	local current = session :: Session.Session
	link.session, link.attached, link.problem, link.pause = current, true, nil, FIRST_PAUSE
	link.expect = function(frame)
		Session.receive(current, frame)
	end
	Channel.resume(current.channel, socket, welcome.ack)
	if approved ~= context.approved then
		Channel.send(current.channel, { type = "approval", approved = context.approved })
	end
	schedule(link, HEARTBEAT_SECONDS, heartbeat)
	context.onChange()
end

local function onChallenge(link: Link, socket: Host.Socket, nonce: string, challenge: Channel.Message)
	local context, host = link.context, link.context.host
	local function proof(side: string): string
		return Sha256.hmac(context.settings.secret, `{side} {link.port} {nonce} {challenge.nonce}`)
	end
	if challenge.type == "refused" then
		drop(
			link,
			`The server on port {link.port} and this connector are of different versions. Set the connector up again.`
		)
		return
	elseif type(challenge.nonce) ~= "string" or challenge.proof ~= proof("server") then
		drop(
			link,
			`The server on port {link.port} does not know this connector's secret. If it is yours, set the connector up again.`
		)
		return
	end
	local earlier = if link.session and context.sessions[link.session] then link.session else nil
	local approved = context.approved
	link.expect = function(welcome)
		if welcome.type == "welcome" then
			onWelcome(link, socket, welcome, approved)
		else
			drop(link, `The server on port {link.port} refused this host: {welcome.reason}`)
		end
	end
	socket.send(host.encodeJson({
		type = "attach",
		proof = proof("host"),
		session = earlier and earlier.id,
		ack = if earlier then earlier.channel.received else 0,
		kind = host.kind,
		name = host.name,
		description = host.description,
		threadContext = host.threadContext,
		approved = approved,
		howToApprove = host.howToApprove,
		undo = host.undo ~= nil,
	}))
end

function connect(link: Link)
	local host = link.context.host
	local own: Host.Socket? = nil
	host.connect(`ws://127.0.0.1:{link.port}/warden`, {
		opened = function(socket)
			if link.closed then
				socket.close()
				return
			end
			local nonce = Sha256.hmac(host.randomText(), tostring(os.clock()))
			own, link.socket = socket, socket
			link.expect = function(challenge)
				onChallenge(link, socket, nonce, challenge)
			end
			schedule(link, HANDSHAKE_SECONDS, drop)
			socket.send(host.encodeJson({ type = "hello", protocol = PROTOCOL, nonce = nonce }))
		end,
		message = function(text)
			if own and own == link.socket then
				local ok, frame = pcall(host.decodeJson, text)
				if ok and type(frame) == "table" then
					link.expect(frame)
				else
					drop(link, `What listens on port {link.port} is not a Luau Warden server.`)
				end
			end
		end,
		closed = function()
			if own == link.socket and not link.closed then
				drop(link)
			end
		end,
	})
end

function Link.open(context: Session.Context, port: number): Link
	local link: Link = {
		port = port,
		context = context,
		expect = function() end,
		attached = false,
		pause = FIRST_PAUSE,
		closed = false,
	}
	connect(link)
	return link
end

function Link.close(link: Link)
	if link.attached and link.session then
		Channel.send(link.session.channel, { type = "bye" })
	end
	link.closed = true
	drop(link)
	Timers.cancel(link.timer)
	Timers.cancel(link.graceTimer)
end

return Link

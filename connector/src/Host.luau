--!strict
-- What an adapter gives the core. The core uses nothing else of its host but standard Luau.
-- Unless it says otherwise, no function here may yield, and the core's callbacks never do.

export type Socket = {
	-- Writes one text message at once, even if the calling thread does not yield for a long time
	-- afterwards. It never throws: a failure shows as `closed`.
	send: (text: string) -> (),
	-- No event follows.
	close: () -> (),
}

-- Called later, never from inside `connect`.
export type SocketEvents = {
	opened: (socket: Socket) -> (),
	message: (text: string) -> (),
	-- Once, whether the socket had opened or not.
	closed: () -> (),
}

export type Undo = {
	-- Starts a recording, or gives nil and the reason why not.
	begin: (label: string) -> (string?, string?),
	-- Keeps what was done as one step. Called exactly once for each recording.
	finish: (recording: string) -> (),
}

export type Status = {
	-- The ports of the servers that are attached now.
	ports: { number },
	-- How many jobs have a thread or a connection left.
	jobs: number,
	approved: boolean,
	-- Why the connector cannot work or a server was refused, for a person to read.
	problem: string?,
}

export type Host = {
	kind: "studio" | "lune",
	-- The client's id, such as "studio-edit". A server adds a number if it has met the name before.
	name: string,
	-- For people and agents, such as the name of the place.
	description: string,
	threadContext: number,
	-- Whether code may run from the start; see `setApproved` on the connector.
	approved: boolean,
	-- What an agent should ask the user to do while code may not run.
	howToApprove: string?,

	-- Opens a WebSocket to "ws://127.0.0.1:PORT/...". The core retries, so this does not.
	connect: (url: string, events: SocketEvents) -> (),

	-- The host's own `task` library. Nil if it has none, which the core then reports.
	task: {
		spawn: (callback: any, ...any) -> ...any,
		defer: (callback: any, ...any) -> ...any,
		delay: (seconds: number, callback: any, ...any) -> ...any,
	}?,

	-- They see only valid UTF-8, finite numbers, lists without holes and maps with string keys.
	-- An empty table may come out as either `[]` or `{}`. Both may throw.
	encodeJson: (value: any) -> string,
	decodeJson: (text: string) -> any,

	-- Text that cannot be guessed, and is new at each call, such as a random GUID.
	randomText: () -> string,

	-- Compiles source into a function whose globals are `environment` itself, and whose errors
	-- start with "NAME:LINE:"; or gives nil and the error. It runs on a thread of the job, and may
	-- yield. Nil if the host cannot load source, which the core then reports.
	load: ((source: string, name: string, environment: { [any]: any }) -> (any, string?))?,

	-- Where a snippet's reads of globals end up: the standard library, `game`, `require` and so on.
	-- It may have an `__index`. The core lays `task`, `print` and the like over it.
	globals: { [any]: any },

	undo: Undo?,

	-- Called when an agent resets the client, to clear what the adapter can: `getgenv()` is the core's.
	reset: (() -> ())?,

	-- Called after any part of the status has changed.
	onStatus: ((status: Status) -> ())?,
}

-- Written into the bundle by the server, and handed to the adapter's entry point.
export type Settings = {
	secret: string,
	ports: { number },
	-- How long a server may be gone before its jobs are cancelled.
	graceSeconds: number,
	-- How long a job may run without yielding before it is set aside.
	budgetSeconds: number,
}

return {}

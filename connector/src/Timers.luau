--!strict
-- All of the connector's timers, on top of as few of the host's as will do.

export type Timer = {
	due: number,
	serial: number,
	action: () -> (),
	heap: { Timer }?,
	index: number,
}

local Timers = {
	-- Goes up whenever a timer of the host fires, which shows that the host has had control.
	round = 0,
}

local ordinary: { Timer } = {}
local urgent: { Timer } = {}
local lastSerial = 0
local servingUrgent = false
local hostDelay: (number, () -> ()) -> ...any

-- When the host's pending timers are due, the soonest last.
local armed: { number } = {}

local function precedes(a: Timer, b: Timer): boolean
	return a.due < b.due or (a.due == b.due and a.serial < b.serial)
end

-- Puts `timer` where it belongs in a binary heap, starting from the hole at `index`.
local function place(heap: { Timer }, timer: Timer, index: number)
	while index > 1 and precedes(timer, heap[index // 2]) do
		heap[index] = heap[index // 2]
		heap[index].index = index
		index //= 2
	end
	while index * 2 <= #heap do
		local child = index * 2
		if child < #heap and precedes(heap[child + 1], heap[child]) then
			child += 1
		end
		if not precedes(heap[child], timer) then
			break
		end
		heap[index] = heap[child]
		heap[index].index = index
		index = child
	end
	heap[index] = timer
	timer.index = index
end

function Timers.cancel(timer: Timer?)
	local heap = timer and timer.heap
	if timer and heap then
		timer.heap = nil
		local last = table.remove(heap) :: Timer
		if last ~= timer then
			place(heap, last, timer.index)
		end
	end
end

-- Runs the urgent timers that are due. Code that keeps the host busy calls this now and then.
function Timers.serveUrgent(now: number)
	if servingUrgent then
		return
	end
	while urgent[1] and urgent[1].due <= now do
		local timer = urgent[1]
		Timers.cancel(timer)
		servingUrgent = true
		local ok, fault = pcall(timer.action :: () -> any)
		servingUrgent = false
		assert(ok, fault)
	end
end

local arm: (number) -> ()

local function runRound()
	Timers.round += 1
	local now, newest = os.clock(), lastSerial
	Timers.serveUrgent(now)
	-- A timer that this round sets waits for the next, or a loop of waits would hold the host.
	while ordinary[1] and ordinary[1].due <= now and ordinary[1].serial <= newest do
		local timer = ordinary[1]
		Timers.cancel(timer)
		timer.action()
	end
end

function arm(due: number)
	if due >= (armed[#armed] or math.huge) then
		return
	end
	table.insert(armed, due)
	hostDelay(math.max(0, due - os.clock()), function()
		table.remove(armed, table.find(armed, due))
		local ok, fault = pcall(runRound :: () -> any)
		arm(if ordinary[1] then ordinary[1].due else math.huge)
		arm(if urgent[1] then urgent[1].due else math.huge)
		assert(ok, fault)
	end)
end

local function add(heap: { Timer }, due: number, action: () -> ()): Timer
	lastSerial += 1
	local timer: Timer = { due = due, serial = lastSerial, action = action, heap = heap, index = 0 }
	table.insert(heap, timer)
	place(heap, timer, #heap)
	arm(due)
	return timer
end

function Timers.start(delay: (number, () -> ()) -> ...any)
	hostDelay = delay
end

function Timers.after(seconds: number, action: () -> ()): Timer
	return add(ordinary, os.clock() + seconds, action)
end

-- A timer that also fires in the middle of a busy snippet, so its action must run none.
function Timers.urgentAfter(seconds: number, action: () -> ()): Timer
	return add(urgent, os.clock() + seconds, action)
end

-- Has `round` go up as soon as the host gets control.
function Timers.probe()
	arm(os.clock())
end

return Timers

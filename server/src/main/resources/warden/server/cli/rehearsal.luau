--!strict
-- Hot code of every common kind, so that the start-up cache holds all of the compiler.
local Stack = {}
Stack.__index = Stack

function Stack.push(self: any, value: number)
	self.size += 1
	self.items[self.size] = value
	return self
end

function Stack.pop(self: any): (number?, number)
	self.size -= 1
	return table.remove(self.items), self.size
end

local function numbers(n: number): number
	local x = math.sqrt(n) * math.sin(n) + math.abs(math.cos(n)) ^ 2 - math.floor(n / 3) % 7
	local bits = bit32.bxor(bit32.lshift(n, 3), bit32.band(n, 255), bit32.rshift(n, 1))
	local bytes = buffer.create(8)
	buffer.writeu32(bytes, 0, bit32.bor(bits, 1))
	local position = vector.create(x, n, 1) * 2 + vector.one
	return math.max(-x, buffer.readu8(bytes, 0) // 2, position.x, math.random())
end

local function text(n: number): number
	local word = `item{n}` .. "_" .. string.char(65 + n % 26) .. tostring(n / 4)
	local parts = string.split(string.format("%d,%s,%.2f", n, word:upper(), n), ",")
	local found = word:find("%d+") or tonumber(word:match("%d")) or 0
	return #table.concat(parts, " "):gsub("%s", "") + word:byte(1) + #word:sub(2, found)
end

local function count(...: any): number
	return select("#", ...) + #{ ... }
end

local function tables(n: number): number
	local stack: any = setmetatable({ size = 0, items = table.create(4) }, Stack)
	local total = 0
	local function add(amount: number)
		total += amount
	end
	while stack.size < 6 do
		stack:push(n * stack.size % 5)
	end
	table.insert(stack.items, n)
	table.sort(stack.items, function(a: number, b: number)
		return a > b
	end)
	local seen: { [any]: any } = {}
	for index, value in ipairs(stack.items) do
		seen[value] = not seen[index] and type(value) == "number"
	end
	for key, value in pairs(seen) do
		add(if value == true or key <= 1 then 1 else count(stack:pop()))
	end
	for _, value in stack.items do
		assert(pcall(add, value))
	end
	return total + count(table.unpack(stack.items))
end

local nextNumber: any = coroutine.wrap(function()
	for n = 1, math.huge do
		coroutine.yield(n)
	end
end)

local sum = 0
for _ = 1, 4000 do
	local n = nextNumber()
	sum += numbers(n) + text(n) + tables(n)
end
return sum

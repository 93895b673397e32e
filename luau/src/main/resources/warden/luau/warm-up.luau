--!strict
-- Code of every common kind, so that all of the interpreter and the compiler gets to run.
local rounds: number = ...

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

-- Until the JVM has seen a call give nil, it optimises for none doing so, which is slow to undo.
local function ifEven(n: number): ...any
	return if n % 2 == 0 then n else nil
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
	local even, absent = ifEven(n)
	return total + count(table.unpack(stack.items)) + (even or absent or ifEven(n + 2) or 0)
end

local calls = 0
local mesh: { { number } } = {}
local points = {}
for i = 1, 20 do
	mesh[i] = table.create(20, i)
	points[i] = { x = i, y = i / 3, name = "p" .. i, { i, -i, i * 2 } }
end

local function depth(n: number, a: number, b: number, c: number, d: number, e: number): number
	return if n < 1 then a + e else depth(n - 1, b, c, d, e, a) + 1
end

local function arrays(n: number): number
	local row, point = mesh[n % #mesh + 1], points[n % 7 + 1]
	local i, sum = 1, 0
	repeat
		local dx, dy = point.x - row[i], point.y * point[1][2]
		row[i], row[i + 1] = row[i + 1], (dx * dx + dy / (i + 0.5)) % 100
		i += 1
	until i >= 4 or point.name < "p"
	for j = 3, 1, -1 do
		point[1][j] = math.min(j, n)
		sum += row[j * 2]
	end
	point.y = -point.y
	calls += 1
	return sum + depth(2, n, i, sum, calls, 0)
end

local Point = {}
Point.__index = Point
function Point.__add(a: any, b: any)
	local sum: any = setmetatable({}, Point)
	sum.x = a.x + b.x
	return sum
end
function Point.__eq(a: any, b: any)
	return a.x == b.x
end

-- Tables that grow, shrink, and change what they hold.
local function shapes(n: number): number
	local size = n % 40
	local list: { any } = if n % 3 == 0 then table.create(size) else {}
	local sparse: { [any]: any } = { [0] = n }
	for i = 1, size do
		list[if n % 2 == 0 then i else #list + 1] = if n % 5 == 0 then sparse else i / 2
		sparse[if i % 9 == 0 then list else i * (n % 3)] = i
	end
	list[size // 2] = if n % 4 == 0 then nil else n % 7 == 0 or n
	local found = #list + #sparse
	for key, value in list do
		found += if sparse[key] == value or value == list or value == "" then 1 else 0
	end
	local a: any = setmetatable({ x = n }, Point)
	local first, second = (a + a).missing, a == a + a
	return if first or second then found else math.ceil(found) + bit32.extract(n, 1, 4)
end

local function libraries(n: number)
	local v = vector.create(n, 1, 2)
	for _, library: any in { math, bit32, vector } do
		for name, member in library do
			if type(member) == "function" and name ~= "create" and name ~= "lerp" then
				if library == vector then
					member(v, v, v)
				elseif name == "random" or name == "ldexp" then
					member(1, 9)
				else
					member(n, 2, 3, 4, 5)
				end
			end
		end
	end
end

local nextNumber: any = coroutine.wrap(function()
	for n = 1, math.huge do
		coroutine.yield(n)
	end
end)

local sum = 0
for _ = 1, rounds do
	local n = nextNumber()
	libraries(n)
	sum += numbers(n) + text(n) + tables(n) + arrays(n) + shapes(n)
end
return sum

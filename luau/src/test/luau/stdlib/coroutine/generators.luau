-- A body that yields by itself runs without a fiber. Each case repeats, to be compiled as well.
local yield = coroutine.yield

local function show(...)
	local all = table.pack(...)
	for i = 1, all.n do
		all[i] = tostring(all[i])
	end
	return `{all.n}({table.concat(all, " ")})`
end

local function drain(body, ...)
	local co, steps = coroutine.create(body), {}
	repeat
		table.insert(steps, show(coroutine.resume(co, ...)))
	until coroutine.status(co) == "dead"
	return table.concat(steps, " ")
end

local function case(name, body, ...)
	local first = drain(body, ...)
	for _ = 1, 5 do
		assert(drain(body, ...) == first, name)
	end
	print(name, first)
end

local function values(...)
	yield()
	yield(nil)
	local a, b, c = yield(...)
	yield(c, b, a, ...)
	yield(yield(1))
	yield(0, (yield()))
	yield(select("#", yield()), #{ 0, yield() })
	yield(string.byte("ab", 1, -1))
	return 1, yield()
end
case("no values", values)
case("one value", values, "x")
case("several values", values, nil, 2, 3)

case("loops", function(n)
	local sum = 0
	for i = 1, n do
		sum += i * 0.5
		yield(sum)
	end
	for i, v in { "a", "b" } do
		yield(i, v)
	end
	for word in string.gmatch("c d", "%a") do
		yield(word)
	end
end, 3)

case("errors", function()
	yield(1)
	local t = yield(2)
	return t.field
end)
case("error of a built-in", function()
	yield(1)
	error("raised")
end)
case("no yield from a metamethod", function()
	yield(1)
	return setmetatable({}, { __index = yield }).x
end)
case("no yield from a comparator", function()
	yield(coroutine.isyieldable())
	table.sort({ 1, 2 }, yield)
end)

-- The same call is to yield itself at first, and later to something that needs a fiber.
local others = {
	{ "function", function(n) return yield(-n) end },
	{ "pcall", pcall },
	{ "__call", setmetatable({}, { __call = function(_, n) return yield(n, n) end }) },
}
for _, other in others do
	local body = loadstring([[
		local f, later = ...
		local sum = 0
		for i = 1, 8 do
			sum += i
			f(if f == pcall then coroutine.yield else sum, select(2, i, i))
			if i == 6 then f = later end
		end
		return sum
	]], "=body")
	print("switch to " .. other[1], drain(body, yield, other[2]) == drain(body, yield, other[2]))
	print((drain(body, yield, other[2]):gsub("%a+: 0x%x+", "object")))
end
case("switch in an iterator", function()
	yield("before")
	for n in function(_, n) return if n < 2 then n + yield(n) else nil end, nil, 0 do
		yield("round", n)
	end
end, 1)

local function located()
	for _ = 1, 4 do
		yield()
		yield()
	end
	error("at the end")
end
local co = coroutine.create(located)
while coroutine.resume(co) do
	print(debug.info(co, 0, "n"), debug.info(co, 1, "nl"))
end
print(debug.traceback(co))
co = coroutine.create(located)
coroutine.resume(co)
print(debug.traceback(co))
print(coroutine.close(co), coroutine.resume(co))

local function chain(length)
	local source = coroutine.wrap(function()
		for i = 1, 3 do
			yield(i)
		end
	end)
	for _ = 2, length do
		local inner = source
		source = coroutine.wrap(function()
			while true do
				yield(inner() + 1)
			end
		end)
	end
	return source
end
local long = chain(190)
print(long(), long(), long())
local ok, message = pcall(chain(210))
print(ok, message:match("C stack overflow$"))

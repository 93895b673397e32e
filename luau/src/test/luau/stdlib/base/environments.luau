local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local globals = getfenv()
print(getfenv(0) == globals, getfenv(1) == globals, getfenv(print) == globals)
getfenv().planted = "planted"
print(planted)

local function switch()
	local before = function() return planted end
	local first = math.abs(-1)
	setfenv(1, { planted = "replaced", math = { abs = function() return "fake" end } })
	written = true
	local after = function() return planted end
	return first, math.abs(-1), planted, before(), after()
end
print(switch())
print(written, getfenv(switch).written)

local function replaceCallers()
	setfenv(2, { pairs = function() return ipairs({ "swapped" }) end, print = print })
end
local function loop()
	for _ = 1, 2 do
		for _, value in pairs({ "original" }) do
			print(value)
		end
		replaceCallers()
	end
end
loop()

local function make() return function() return name end end
local a, b = setfenv(make(), { name = "a" }), setfenv(make(), setmetatable({}, { __index = function(_, key) return key end }))
print(a(), b())
try(setfenv(function() x = 1 end, table.freeze({})))

coroutine.wrap(function()
	setfenv(0, { planted = "thread's" })
	print(loadstring("return planted")(), planted)
end)()

try(getfenv, -1)
try(getfenv, 100)
try(setfenv, print, {})
try(setfenv, 1)
try(setfenv, {}, {})

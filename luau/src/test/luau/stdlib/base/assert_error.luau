local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

print(assert(1, "unused", nil))
try(function() assert(false) end)
try(function() assert(nil, "message") end)
try(function() assert(false, 42) end)
try(function() assert(false, {}) end)
try(function() assert() end)

local function fail(level)
	error("level " .. level, level)
end
local function caller(level)
	fail(level)
end
for level = 0, 5 do
	try(caller, level)
end
local value = {}
print(select(2, pcall(error, value)) == value)
print(pcall(error))
try(function() error(true) end)
try(function() error(42) end)
print(type(select(2, pcall(error, 42, 0))), #select(2, pcall(error, "a\0b")))
try(error, "message", "level")

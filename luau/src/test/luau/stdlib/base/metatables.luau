local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local function refuse() error("not raw") end
local metatable = { __index = refuse, __newindex = refuse, __len = refuse, __eq = refuse }
local t = setmetatable({}, metatable)
print(rawequal(rawset(t, 1, "a"), t), rawget(t, 1), rawget(t, 2), rawlen(t), rawlen("abc"))
print(rawequal(t, setmetatable({}, metatable)), rawequal("a", "a"), rawequal(0, -0), rawequal(0 / 0, 0 / 0))
print(getmetatable(t) == metatable, getmetatable(setmetatable(t, nil)), getmetatable(1))
print(getmetatable("").__index == string)

local protected = setmetatable({}, { __metatable = false })
print(getmetatable(protected))
try(setmetatable, protected, {})
try(setmetatable, table.freeze({}), {})
try(setmetatable, {})
try(setmetatable, {}, 1)
try(setmetatable, "", {})
try(getmetatable)
try(rawset, table.freeze({}), 1, 1)
try(rawset, {}, nil, 1)
try(rawset, {}, 1)
try(rawget, "", 1)
try(rawlen, 1)
try(rawequal, 1)

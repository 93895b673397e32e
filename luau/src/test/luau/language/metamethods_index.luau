local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local base = { inherited = 1 }
local leaf = setmetatable({ own = false }, { __index = setmetatable({}, { __index = base }) })
print(leaf.own, leaf.inherited, leaf.missing, rawget(leaf, "inherited"))

local logged = setmetatable({ present = 1 }, {
	__index = function(_, key) return key, "dropped" end,
	__newindex = function(_, key, value) print("set", key, value) end,
})
print(logged.name, logged[1], logged[nil])
logged.present, logged.absent, logged[nil] = nil, 2, 3
logged.present = 4

local front = setmetatable({}, { __newindex = base })
front.written = true
print(rawget(front, "written"), base.written)

-- A metatable may change after it has been consulted.
local metatable = {}
local late = setmetatable({}, metatable)
for _, handler in { false, { x = "table" }, function() return "function" end, false } do
	metatable.__index = handler or nil
	print(late.x)
end

local loop = {}
setmetatable(loop, { __index = loop, __newindex = loop })
try(function() return loop.x end)
try(function() loop.x = 1 end)
try(function() return setmetatable({}, { __index = 5 }).x end)
try(function() setmetatable({}, { __newindex = true }).x = 1 end)
print(("text"):upper(), ("text").len == string.len, ("text")[1])

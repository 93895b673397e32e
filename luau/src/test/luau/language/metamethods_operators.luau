local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local metatable = {}
local object = setmetatable({}, metatable)
local function name(value)
	return if rawequal(value, object) then "object" else tostring(value)
end
for _, event in { "add", "sub", "mul", "div", "idiv", "mod", "pow", "unm", "concat" } do
	metatable["__" .. event] = function(a, b) return `{event}({name(a)}, {name(b)})`, "dropped" end
end
print(object + 1, 1 - object, object * "2", "x" / object)
print(object // object, nil % object, object ^ 2, -object)
print("a" .. "b" .. object .. "c" .. 1, (object .. "a") .. object)
print(setmetatable({}, { __add = function() return "left wins" end }) + object)

function metatable.__len() return 42 end
function metatable.__call(self, ...) return name(self), ... end
function metatable.__tostring() return "shown" end
print(#object, rawlen(object), object, object(1, nil))
print(pcall(object, "through pcall"))

try(function() return #setmetatable({}, { __len = function() return "1" end }) end)
try(function() return setmetatable({}, { __call = object })() end)
try(function() return setmetatable({}, { __add = object }) + 1 == "object" end)
try(function() return setmetatable({}, { __add = 1 }) + 1 end)

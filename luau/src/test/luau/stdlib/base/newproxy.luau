local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

print(getmetatable(newproxy()), getmetatable(newproxy(false)), newproxy() == newproxy())
local proxy = newproxy(true)
local metatable = getmetatable(proxy)
print(next(metatable))
function metatable.__index(_, key) return function() return "indexed " .. key end end
function metatable.__newindex(_, key, value) print("set", key, value) end
function metatable.__len() return 3 end
function metatable.__call(_, argument) return argument end
function metatable.__tostring() return "proxy" end
function metatable.__iter() return next, { "only" } end
metatable.__type = "Forged"
proxy.field = 1
print(proxy:method(), #proxy, proxy("called"), proxy, typeof(proxy))
for index, value in proxy do
	print(index, value)
end
function metatable.__namecall(self, argument) return "namecall", self, argument end
print(proxy:method(1))
try(newproxy, 1)
try(newproxy, proxy)
try(setmetatable, proxy, {})

local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local values = table.pack(nil, true, 1, "", {}, print, coroutine.create(print), newproxy(), vector.one, buffer.create(1))
for i = 1, values.n do
	print(type(values[i]), typeof(values[i]), (tostring(values[i]):gsub("0x%x+", "ADDRESS")))
end
print(tostring({}) == tostring({}) and "reused" or "distinct", _VERSION)
print(typeof(setmetatable({}, { __type = "Forged" })))
print(tostring(setmetatable({}, { __tostring = function() return 12 end })))
try(tostring, setmetatable({}, { __tostring = function() end }))
try(tostring)
try(type)
try(typeof)

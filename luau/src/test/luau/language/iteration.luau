local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

for index, value, extra in { "a", "b", nil, "d" } do
	print(index, value, extra)
end
for index, value in ipairs({ "a", false, nil, "d" }) do
	print(index, value)
end

local record, sum = { a = 1, b = 2, c = 4, [2.5] = 8, 16 }, 0
for key, value in record do
	sum += value
	record[key] = nil
end
print(sum, next(record))

local function upTo(limit, n)
	if n < limit then return n + 1, n * n, "third" end
end
for n, square, third in upTo, 2, 0 do
	print(n, square, third)
	n = 100
end
for n in setmetatable({ "ignored" }, { __iter = function() return upTo, 2, 0 end }) do
	print("__iter", n)
end
for n in setmetatable({}, { __call = function(_, _, n) return upTo(2, n or 0) end }) do
	print("__call", n)
end
for index, value in next, { "a", "b", "c" }, 2 do
	print(index, value)
end
for value in function(_, previous) return if previous == nil then false else nil end do
	print("false goes on", value)
end
for key in ipairs(setmetatable({}, { __index = { 1 } })) do
	print("never", key)
end

try(function() for _ in nil do end end)
try(function() for _ in "text" do end end)
try(function() for _ in newproxy() do end end)
try(function() for _ in next, 5 do end end)
try(function() for _ in setmetatable({}, { __iter = function() end }) do end end)
try(function() for _ in setmetatable({}, { __iter = function() return {} end }) do end end)
try(function() for _ in setmetatable({}, { __iter = 1 }) do end end)

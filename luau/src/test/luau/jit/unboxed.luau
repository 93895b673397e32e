-- Long runs of numbers are kept unboxed, and whole numbers in longs. Neither may show.

local function range(size)
	local list = {}
	for i = 1, size do
		list[i] = i
	end
	return list
end

local function describe(list)
	local parts = {}
	for key, value in list do
		table.insert(parts, `{key}={value}`)
	end
	return table.concat(parts, " ")
end

for _, odd in { 0 / 0, -0, math.huge, "text", false } do
	local list = range(20)
	list[3] = odd
	list[20] = nil
	print(#list, describe(list), describe(table.clone(list)))
end

local created = table.create(32)
print(#created, created[1], next(created))
created[1], created[2] = 1.5, 2.5
print(#created, describe(created))
created[3] = "three"
print(#created, describe(created))

local numbers, words = range(20), table.create(20, "w")
table.move(words, 1, 2, 5, numbers)
table.move(range(20), 1, 3, 5, words)
table.insert(numbers, 1, 0)
print(table.remove(numbers, 2), table.concat(numbers, " "), table.concat(words, " "))

local holey = setmetatable(range(20), {
	__index = function(_, key)
		return -key
	end,
	__newindex = function(_, key)
		print("new", key)
	end,
})
rawset(holey, 7, nil)
for i = 6, 8 do
	holey[i] = holey[i] * 2
end
print(holey[6], holey[7], holey[8], #table.pack(table.unpack(holey, 1, 6)))
print(pcall(function()
	local frozen = table.freeze(range(20))
	for i = 1, 20 do
		frozen[i] = 0
	end
end))

local zeros = range(20)
zeros[4], zeros[9], zeros[15] = 0, -0, 0
table.sort(zeros)
print(table.concat(zeros, " "))

local product, sum = 1, 2 ^ 50 - 8
for i = 1, 30 do
	product *= i
	sum += i
end
print(product, sum, sum % 7, sum // 7)
for i = -3, 3 do
	print(i * 0, (i - 1) * i, i % 2, i % 3, i // 2, bit32.bnot(i) + 1)
end
for i = 2 ^ 53 - 4, 2 ^ 53 - 1 do
	print(i + 3)
end

local name = "x"
print(`<{name}{name}>`, #`{name}!`)

local function put(list, key)
	list[key] = 5
end
for _ = 1, 5 do
	put(range(20), 3)
end
local signed = range(20)
put(signed, -0)
for key in signed do
	if key == 0 then
		print(key)
	end
end

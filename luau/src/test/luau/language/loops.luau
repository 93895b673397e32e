local function collect(from, to, step)
	local seen = {}
	for i = from, to, step do
		table.insert(seen, i)
		if #seen == 5 then break end
	end
	print(table.concat(seen, " "))
end
collect(1, 3, 1)
collect(3, 1, -1)
collect(1, 0, 1)
collect(0, 1, 0.25)
collect("1", "2", "1")
collect(1, 1, 0)
collect(1, 2, 0)
collect(1, 0 / 0, 1)
collect(1, math.huge, 2 ^ 53)

local last = 3
for i = 1, last do
	last, i = 0, i * 10
	print(i)
end

local n = 0
while n < 10 do
	n += 1
	for _ = 1, 3 do break end
	if n == 4 then break end
end
repeat
	local done = n > 5
	n += 1
until done
print(n)

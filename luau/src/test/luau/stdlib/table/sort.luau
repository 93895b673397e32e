local function sorted(list, order)
	table.sort(list, order)
	return table.concat(list, " ")
end

local function range(size)
	local list = {}
	for i = 1, size do
		list[i] = i
	end
	return list
end

print(sorted({}), sorted({ 1 }), sorted({ 2, 1 }), sorted({ 3, -1, 2.5, math.huge, 0 }))
print(sorted({ "b", "a", "B", "ab", "" }), sorted({ "é", "z" }) == "z é")

-- Equal elements end up where the reference leaves them.
print(sorted(range(40), function(a, b)
	return a % 3 < b % 3
end))

-- An order that makes up its mind as late as it can forces the fall back to heapsort.
local ranks, ranked, candidate, trace = {}, 0, nil, 0
print(sorted(range(80), function(a, b)
	trace = (trace * 31 + a * 100 + b) % 1000003
	if not ranks[a] and not ranks[b] then
		ranked += 1
		ranks[if a == candidate then a else b] = ranked
	end
	candidate = if not ranks[a] then a elseif not ranks[b] then b else candidate
	return (ranks[a] or math.huge) < (ranks[b] or math.huge)
end))
print(trace)

local boxed = {
	__lt = function(a, b)
		return a[1] < b[1]
	end,
}
local boxes = { setmetatable({ 2 }, boxed), setmetatable({ 1 }, boxed) }
table.sort(boxes)
print(boxes[1][1], boxes[2][1])

print(pcall(table.sort, range(10), type))
local growing = range(8)
print(pcall(table.sort, growing, function()
	table.insert(growing, 0)
end))
print(pcall(table.sort, { 1, "a" }))
print(pcall(table.sort, { {}, {} }))
print(pcall(table.sort, { 1, 2 }, {}))
print(coroutine.wrap(pcall)(table.sort, { 1, 2 }, coroutine.yield))

local list = {}
table.insert(list, "b")
table.insert(list, 1, "a")
table.insert(list, 3, "d")
table.insert(list, 3, "c")
print(table.concat(list), select("#", table.insert(list, "e")))
print(table.remove(list), table.remove(list, 1), table.remove(list, 2), table.concat(list))
print(select("#", table.remove(list, 0)), select("#", table.remove(list, 3)), select("#", table.remove({})))

-- A position outside the list is set, and nothing moves.
table.insert(list, 10, "far")
table.insert(list, -1, "before")
print(list[1], list[2], list[3], list[10], list[-1])

local guarded = setmetatable({}, { __index = error, __newindex = error, __len = error })
table.insert(guarded, 1)
table.insert(guarded, 1, 2)
print(table.remove(guarded, 1), rawlen(guarded))

local long = {}
for i = 1, 40000 do
	long[i] = i
end
table.insert(long, 2, 0)
print(#long, long[2], long[3], long[16386], long[23618], long[40001])
print(table.remove(long, 1), #long, long[16385], long[16386], long[40000])

print(pcall(table.insert, {}))
print(pcall(table.insert, {}, 1, 2, 3))
print(pcall(table.insert, {}, "x", 2))
print(pcall(table.insert, nil, 1))
print(pcall(table.remove, { 1 }, "x"))

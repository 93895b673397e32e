print(table.unpack(table.move({ 1, 2, 3, 4 }, 1, 3, 2)))
print(table.unpack(table.move({ 1, 2, 3, 4 }, 2, 4, 1)))
print(table.unpack(table.move({ 1, 2, 3 }, 1, 3, 3)))
print(table.unpack(table.move({ 1, 2, 3 }, 3, 2, 1)))
print(table.unpack(table.move({ "a", "b" }, 1, 2, 3, { 1, 2 })))
print(table.unpack(table.move({ "a" }, 1, 2, 1, { 1, 2, 3 }), 1, 3))
print(table.unpack(table.move({ [-1] = "a", [0] = "b", "c" }, -1, 1, 0), -1, 2))

-- A vast range costs no more than what it holds.
local source = { [-5e6] = "low", [5e6] = "high", [0.5] = "fraction", name = "field" }
local target = table.move(source, -1e7, 1e7, -1e7 + 7, { [3] = "overwritten", [2e7] = "kept" })
print(target[-5e6 + 7], target[5e6 + 7], target[7.5], target.name, target[3], target[2e7])
table.move(source, -1e7, 1e7, -1e7 + 1)
print(source[-5e6], source[-5e6 + 1], source[5e6], source[5e6 + 1], source[0.5])

print(pcall(table.move, {}, 0, 2 ^ 31 - 1, 1))
print(pcall(table.move, {}, 1, 2, 2 ^ 31 - 1))
print(pcall(table.move, {}, 1, 2 ^ 31 - 1, 1))
print(pcall(table.move, {}, 1, 2))
print(pcall(table.move, {}, 1, 2, 1, false))

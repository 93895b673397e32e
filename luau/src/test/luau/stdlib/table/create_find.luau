print(#table.create(3), #table.create(0, "x"), table.unpack(table.create(3, false)))
print(pcall(table.create, -1))
print(pcall(table.create, 2 ^ 27))
print(pcall(table.create))

local list = { "a", "b", "a", nil, "c" }
print(table.find(list, "a"), table.find(list, "a", 2), table.find(list, "c"), table.find(list, "c", 5))
print(table.find({ 1 }, "1"), table.find({ 0 }, -0), table.find({ math.nan }, math.nan), table.find({ 1 }, nil))
local alike = { __eq = rawget }
print(table.find({ setmetatable({}, alike) }, setmetatable({}, alike)))
alike.__eq = type
print(table.find({ {}, setmetatable({}, alike) }, setmetatable({}, alike)))
print(pcall(table.find, list, "a", 0))
print(pcall(table.find, list))

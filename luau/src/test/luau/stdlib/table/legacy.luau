print(table.getn({ 1, 2, 3 }), table.getn(setmetatable({}, { __len = error })))
print(table.maxn({}), table.maxn({ 1, 2, [7.5] = 1, [-9] = 1, ["99"] = 1 }))

print(select("#", table.foreachi({ "a", "b", name = "x" }, print)))
print(select("#", table.foreach({ "a", name = "x" }, print)))
local function stopAtTwo(key)
	return if key == 2 then false else nil
end
print(table.foreachi({ 1, 2, 3 }, stopAtTwo), table.foreach({ 1, 2, 3 }, stopAtTwo))
print(pcall(table.foreach, {}))
print(pcall(table.foreachi, {}, {}))

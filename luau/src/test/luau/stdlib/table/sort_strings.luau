local function sorted(list)
	local ok, problem = pcall(table.sort, list)
	return if ok then table.concat(list, ",") else (problem:gsub("^.*attempt", "attempt"))
end

print(sorted({ "b", "", "ab", "a", "B", "a", "é", "z", "10", "9" }))
print(sorted({ "b", "a", 1 }))

-- Too long to sort without a safe point.
local long = ("x"):rep(40000)
print((sorted({ long .. "b", long .. "a", long }):gsub("x+", "x")))

local list = { "c", "b", "a", key = "kept" }
print(sorted(list), list.key)

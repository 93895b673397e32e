-- Each is worked out once by the compiler and once at run time.
local function both(a, operator, b)
	local folded = loadstring(`return ({a}) {operator} ({b})`)()
	local computed = loadstring(`local a, b = select(1, {a}, {b}) return a {operator} b`)()
	return `{folded}/{computed}`
end
for _, pair in { { 7, 2 }, { -7, 2 }, { 7, -2 }, { 5.5, 0.5 }, { 1, 0 }, { 0, 0 }, { "-0", 1 }, { 1, "1/0" } } do
	local row = {}
	for _, operator in { "+", "*", "/", "//", "%", "^", "==", "<", ">=" } do
		table.insert(row, both(pair[1], operator, pair[2]))
	end
	print(table.concat(row, " "))
end
print(both("0/0", "==", "0/0"), both("nil", "==", "false"), both("'a'", "~=", "'a'"), both(1, "==", "'1'"))
print(2 ^ 3 ^ 2, -2 ^ 2, 2 ^ -1, 7 - 2 - 1, 2 * 7 // 4, 1 .. 2 + 3, not 1 == 2, #"abc" + 1)
print("10" + 1, "0x10" * "2", -"3", " 7 " // 2, 1.5 .. "")
print("a" < "b", "a" < "B", "" < "a", "a\0b" < "a\0c", "\255" > "a", "10" < "9")

local numbers = { 0, -0, 0.49999999999999994, 0.5, -0.5, -0.2, 2.5, -2.5, 2 ^ 52 + 1, 5e-324, -math.huge, math.nan }
for _, name in { "abs", "ceil", "floor", "round", "sign", "modf", "frexp", "isnan", "isinf", "isfinite" } do
	local results = {}
	for _, number in numbers do
		local first, second = math[name](number)
		table.insert(results, if second then `{first}/{second}` else tostring(first))
	end
	print(name, table.concat(results, " "))
end
print(math.floor("2.5"), pcall(math.floor, "x"))
print(pcall(math.abs))

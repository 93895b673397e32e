for _, name in { "lshift", "rshift", "arshift", "lrotate", "rrotate" } do
	for _, value in { 0x12345678, 0x87654321 } do
		local results = {}
		for _, distance in { 0, 4, 31, 32, 100, -4, -31, -32, 1.9 } do
			table.insert(results, ("%08x"):format(bit32[name](value, distance)))
		end
		print(name, table.concat(results, " "))
	end
	print(pcall(bit32[name], 1))
end

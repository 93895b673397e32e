for _, kind in { "i8", "u8", "i16", "u16", "i32", "u32", "f32", "f64" } do
	local read, write = buffer["read" .. kind], buffer["write" .. kind]
	local data = buffer.create(1 + kind:sub(2) / 8)
	local results = {}
	for _, number in { 1.9, -1.9, 200, 40000, 2 ^ 31, 2 ^ 32 + 1, -2 } do
		write(data, 1, number)
		table.insert(results, read(data, 1))
	end
	print(kind, table.concat(results, " "), "/", buffer.tostring(data):byte(1, -1))
	print(select(2, pcall(read, data, 2)), select(2, pcall(write, data, -1, 0)), pcall(read, data, 2 ^ 31 - 1))
	print(pcall(write, data, 0))
end
print(pcall(buffer.readu8, "text", 0))

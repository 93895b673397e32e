local function show(formats, ...)
	for format in formats:gmatch("[^|]+") do
		local fields = {}
		for _, value in { ... } do
			table.insert(fields, `[{format:format(value)}]`)
		end
		print(format, table.concat(fields, " "))
	end
end

show("%d|%i|%5d|%-5d|%05d|%+d|% d|%.3d|%06.3d|%.0d|%-+05d", 0, 42, -42, 3.99, "7", 2 ^ 53, -2 ^ 63)
show("%u|%o|%x|%X|%#o|%#x|%#X|%#08x|%#.0o|%+x", 0, 255, -1, 2 ^ 63)
show("%c|%3c|%-3c|%03c", 65, 256 + 66)
show("%s|%5s|%-5s|%05s|%.2s|%5.1s|%.s", "abc", "", 1.5)
print(#("%s"):format("a\0b"), #("%2s"):format("a\0b"), #("%5s"):format(("\0"):rep(100)), #("%c"):format(0))
print(("%q"):format('say "hi"\\\n\r\0\t1'), ("%q"):format(12))

local named = setmetatable({}, {
	__tostring = function()
		return "named"
	end,
})
print(("%* %* %* %* %* %*"):format(nil, true, 0.1, "text", vector.one, named))
print(("100%% of %s"):format("it", "spare"), (""):format())

for _, format in { "%", "%z", "%5", "%ld", "%F", "%a", "%5*", "%5%", "%100d", "%.100f", "%------d", "%d %d" } do
	print(format, pcall(string.format, format, 1))
end
print(pcall(string.format, "%d", "x"))
print(pcall(string.format, "%s", nil))
print(pcall(string.format, "%s", named))
print(pcall(string.format, "%q", true))
print(pcall(string.format, "%*"))

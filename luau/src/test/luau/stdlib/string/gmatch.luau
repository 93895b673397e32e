local function each(text, pattern)
	local found = {}
	for first, second in text:gmatch(pattern) do
		table.insert(found, if second then `{first}:{second}` else first)
	end
	print(#found, table.concat(found, "|"))
end

each("one two  three", "%a+")
each("a=1, b=2", "(%w+)=(%w+)")
each("abc", "")
each("a,b", "[^,]*")
each("abc", "()")
each("^a^a", "^a")
each("", "x")

local nextDigit = ("12"):gmatch("%d")
print(nextDigit(), coroutine.wrap(nextDigit)(), select("#", nextDigit()), select("#", nextDigit()))
print(pcall(("a"):gmatch("[")))
print(pcall(string.gmatch, "a"))

local function clusters(...)
	local found = {}
	for first, last in utf8.graphemes(...) do
		table.insert(found, `{first}-{last}`)
	end
	return `[{table.concat(found, " ")}]`
end
-- A letter, a letter with a mark, two flags, two joined emoji, and a line end.
print(clusters("ae\u{301}\u{1F1EB}\u{1F1F7}\u{1F1EF}\u{1F1F5}\u{1F469}\u{200D}\u{1F680}\r\n"))
--> [1-1 2-4 5-12 13-20 21-31 32-33]
print(clusters(""), clusters("abcd", 2, -2), clusters("a\u{E9}", 1, 2), pcall(clusters, "abc", 1, 4))
--> [] [2-2 3-3] [1-1 2-3] false test:3: invalid argument #3 to 'graphemes' (out of range)
print(utf8.nfcnormalize("e\u{301}") == "\u{E9}", utf8.nfdnormalize("\u{E9}\u{AC00}") == "e\u{301}\u{1100}\u{1161}")
--> true true
print(pcall(utf8.nfcnormalize, "\255"))
--> false invalid UTF-8 code
print(pcall(utf8.nfdnormalize, "a" .. string.rep("\u{301}\u{316}", 1e5)))
--> false invalid argument #1 to 'nfdnormalize' (more than 256 combining marks in a row)

print(select("#", debug.profilebegin("work")), select("#", debug.profileend()))
--> 0 0
print(debug.setmemorycategory("mine"), debug.getmemorycategory())
--> test mine
debug.resetmemorycategory()
print(debug.getmemorycategory(), table.isfrozen(debug), table.isfrozen(CFrame))
--> test true true

local text = "aé€😀"
print(utf8.len(text), utf8.len(text, 2), utf8.len(text, 1, 4), utf8.len(text, -4), utf8.len(text, 11), utf8.len(""))
print(utf8.len(text, 3))
print(pcall(utf8.len, text, 0))
print(pcall(utf8.len, text, 12))
print(pcall(utf8.len, text, 1, 11))

print(utf8.codepoint(text, 1, -1))
print(utf8.codepoint(text), utf8.codepoint(text, 4), select("#", utf8.codepoint(text, 2, 1)))
print(pcall(utf8.codepoint, text, 3))
print(pcall(utf8.codepoint, text, -11))
print(pcall(utf8.codepoint, text, 1, 11))
print(pcall(utf8.codepoint, ("a"):rep(9000), 1, -1))

for n = -5, 6 do
	print(n, utf8.offset(text, n), utf8.offset(text, n, 4))
end
print(utf8.offset(text, 0, 9), utf8.offset(text, -2 ^ 31))
print(pcall(utf8.offset, text, 1, 3))
print(pcall(utf8.offset, text, 1, 12))

for position, code in utf8.codes(text) do
	print(position, code)
end
local step = utf8.codes("")
print(select("#", step("", 0)), pcall(step, "a\xFF", 1))
print(pcall(step, "é\x80", 0))
print(pcall(utf8.codes))

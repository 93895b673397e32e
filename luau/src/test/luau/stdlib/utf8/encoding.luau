for _, code in { 0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xD800, 0xDFFF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF } do
	local text = utf8.char(code)
	print(select(2, pcall(utf8.codepoint, text)), "/", text:byte(1, -1))
end
print(utf8.char(), utf8.char(104, 233, 8364) == "hé€")
print(pcall(utf8.char, 65, 0x110000))
print(pcall(utf8.char, -1))

local malformed = { "\x80", "\xC3", "\xC3a", "\xC0\x80", "\xE0\x9F\xBF", "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80", "\xFF" }
for _, bytes in malformed do
	print(utf8.len("ab" .. bytes))
end
print(utf8.charpattern:byte(1, -1))
print(select(2, ("aé€😀"):gsub(utf8.charpattern, "")))

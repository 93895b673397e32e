-- Strings that span several of the blocks in which the library works.
local text = ("abcdefg"):rep(40000)
print(#text, text:sub(65530, 65545), text:sub(-7))
print(text:sub(8) == text:sub(1, -8), text:reverse():reverse() == text, text:upper():lower() == text)
print((text .. "!"):find(text:sub(8) .. "!", 1, true))
print(text:find(text:sub(1, -2) .. "!", 1, true))
print(#text:match("^%a*$"), #(text .. text):match("^(" .. text .. ")%1$"))
print(#text:split("a"), select(2, text:gsub("c", "")))
print(table.concat({ text, text }, text) == text:rep(3))

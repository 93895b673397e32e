-- Prints the ranges of bytes that a pattern accepts.
local function members(pattern)
	local ranges, first = {}, nil
	for code = 0, 256 do
		local accepted = code < 256 and string.char(code):match(pattern) ~= nil
		if accepted and not first then
			first = code
		elseif first and not accepted then
			table.insert(ranges, `{first}-{code - 1}`)
			first = nil
		end
	end
	return table.concat(ranges, " ")
end

for letter in ("acdglpsuwxzq"):gmatch(".") do
	print(letter, members("%" .. letter), "/", members("%" .. letter:upper()))
end
local sets = { ".", "[a-f]", "[^a-f]", "[f-a]", "[%d_]", "[^%S\n]", "[]]", "[^]]", "[a-]", "[-a]" }
for _, set in table.move({ "[%]]", "[%a-z]", "[+-%%]", "[\60-\200]", "[\0-\255]" }, 1, 5, #sets + 1, sets) do
	print(members(set))
end

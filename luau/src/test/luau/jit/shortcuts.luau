-- Each call site is compiled for ordinary arguments, and then meets ones at and past the edges.
local function try(title, f, usual, ...)
	for _ = 1, 5 do
		f(table.unpack(usual))
	end
	for _, odd in { ... } do
		print(title, pcall(f, table.unpack(odd)))
		f(table.unpack(usual))
	end
end

try("select one", function(n, ...)
	local value = select(n, ...)
	return value
end, { 2, "a", "b" }, { 1, "a" }, { 1.9, "a", "b" }, { 3, "a", "b" }, { -1, "a", "b" }, { 0, "a" })

try("select many", function(n, ...)
	return select(n, ...)
end, { 1, "a", "b" }, { 2, "a", "b", "c" }, { 4, "a" })

try("select count", function(what, ...)
	return select(what, ...)
end, { "#", 1, 2 }, { "#" }, { "#x", 1 }, { "2", "a", "b" }, { "", 1 })

try("select count of a call", function(f)
	return select("#", f())
end, { os.time }, { function() end }, { function() return nil, nil end })

try("unpack", function(t)
	return unpack(t)
end, { { 1, 2 } }, { {} }, { { "x" } }, { 5 })

try("unpack range", function(t, first, last)
	return table.unpack(t, first, last)
end, { { 1, 2 }, 1, 2 }, { { 1, 2 }, 0, 3 }, { { 1 }, 2, 1 }, { { 1 }, 5, 1 }, { {}, 1, 1e6 }, { {}, -2 ^ 31, 2 ^ 31 - 1 })

try("byte range", function(text, first, last)
	return string.byte(text, first, last)
end, { "abc", 1, 2 }, { "abc", -2, 9 }, { "abc", 0, 0 }, { "abc", 3, 1 }, { "\255\0", -9, -1 }, { ("x"):rep(9000), 1, -1 })

try("first byte", function(text, first, last)
	return (string.byte(text, first, last))
end, { "abc", 1, 1 }, { "abc", 2, 3 }, { "abc", 0, 0 }, { "abc", 4, 4 })

try("char", function(a, b, c, d)
	return string.char(a, b) .. string.char(a, b, c) .. string.char(a, b, c, d)
end, { 65, 66, 67, 68 }, { 97.5, 98, 99, 100 }, { 65, 66, 67, 256 }, { 65, -1, 67, 68 })

local shown = setmetatable({}, { __tostring = function() return "shown" end })
try("interpolation", function(a, b)
	return `{a}-{b}`
end, { "a", 1 }, { true, 0.5 }, { shown, "" }, { "" })

print(("hello"):len(), string.len(""), string.len("a\0b"), string.len(12.5))
print(("Hello, World_1"):upper(), ("Hello, World_1"):lower(), ("@[`{"):upper(), ("@[`{"):lower())
print(("\233\201"):upper() == "\233\201", ("\233\201"):lower() == "\233\201")
print(("abc"):reverse(), (""):reverse(), string.reverse(123))

for _, range in { { 2, 4 }, { -3, -2 }, { 0, 2 }, { 4, 2 }, { -99, 99 }, { 6, 9 }, { 1.9, 2.9 }, { 2, 2 ^ 40 } } do
	print(range[1], range[2], `[{("hello"):sub(range[1], range[2])}]`, ("hello"):byte(range[1], range[2]))
end
print(("hello"):sub(-2), ("hello"):byte(), ("hello"):byte(-1), ("\255"):byte())
print(select("#", (""):byte()), select("#", ("a"):byte(0)), select("#", ("a"):rep(7000):byte(1, -1)))
print(pcall(string.byte, ("a"):rep(9000), 1, -1))

print(string.char(), string.char(72, "105", 33.9))
print(pcall(string.char, 65, 256))
print(pcall(string.char, -1))

print(("ab"):rep(3), ("ab"):rep(0), ("ab"):rep(-1), (""):rep(1e9), ("ab"):rep(2, "ignored"))
print(pcall(string.rep, "ab", 2 ^ 30))

print(getmetatable("").__index == string, ("x").missing)
print(pcall(string.len))
print(pcall(string.upper, {}))
print(pcall(string.sub, "x"))
print(pcall(string.rep, "x", "many"))

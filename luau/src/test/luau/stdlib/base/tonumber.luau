local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

for _, text in { "10", " -1.5e2\t", "+.5", "5.", "0x1F", "-0x.8p1", "1e999", "inf", "-Infinity", "nan", "-0" } do
	print(text, tonumber(text))
end
for _, text in { "", " ", ".", "1e", "0x", "1 2", "1_000", "0b11", "1f", "1d", "--1", "1,5" } do
	print(text, tonumber(text))
end
print(tonumber(5), tonumber(nil), tonumber(true), tonumber({}), tonumber("1\0002"))
print(tonumber("ff", 16), tonumber("0xFF", 16), tonumber(" zz ", 36), tonumber(101, 2), tonumber("1.5", 10))
print(tonumber("2", 2), tonumber("1.5", 8), tonumber("", 2), tonumber("-1", 2), tonumber(string.rep("f", 20), 16))
try(tonumber)
try(tonumber, "1", 1)
try(tonumber, "1", 37)
try(tonumber, nil, 2)

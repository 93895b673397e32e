local cases = {
	{ "aaab", "a*" },
	{ "aaab", "a-b" },
	{ "baaa", "a*" },
	{ "baaa", "a+" },
	{ "aaa", "a?a?a?a" },
	{ "color", "colou?r" },
	{ "<a><b>", "<(.*)>" },
	{ "<a><b>", "<(.-)>" },
	{ "  trim me  ", "^%s*(.-)%s*$" },
	{ "2024-02-29", "((%d+)-(%d+))-(%d+)" },
	{ "abc", "()b()" },
	{ "say 'hi' now", "(['\"])(.-)%1" },
	{ "abab", "()%1" },
	{ "f(a(b)c)d)", "%b()" },
	{ "(((", "%b()" },
	{ "|a|b|", "%b||" },
	{ "THE (quick) fox", "%f[%l]%a+" },
	{ "end", "()%f[%z]" },
	{ "a$b^", "a$b^" },
	{ "*a", "*a" },
	{ "", "" },
	-- A fault is reported only if the match gets as far as it.
	{ "b", "a[" },
	{ "a", "a[" },
	{ "a", "[^" },
	{ "a", "[a%]" },
	{ "a", "a%" },
	{ "a", "(a" },
	{ "a", "a)" },
	{ "a", "%b(" },
	{ "a", "%fa" },
	{ "a", "%0" },
	{ "a", "(a)%2" },
	{ "a", "(a%1)" },
}
for _, case in cases do
	print(case[1], case[2], pcall(string.match, case[1], case[2]))
end

print(("one two"):match("%a+", 4), ("one"):match("", 5))
print(select("#", ("a"):match(("()"):rep(32))), pcall(string.match, "a", ("()"):rep(33)))
print(pcall(string.find, ("a"):rep(300), ("a?"):rep(199)))
print(pcall(string.find, ("a"):rep(300), ("a?"):rep(200)))
print(pcall(string.find, "a", ("b?"):rep(5000)))

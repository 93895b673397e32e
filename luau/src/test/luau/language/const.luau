-- Recorded with the default flags, which word these errors better.
local function run(source)
	local chunk, problem = loadstring(source, "=chunk")
	print(problem or select(2, pcall(chunk)))
end

const limit = 10
const a, b = 1, { n = 1 }
const function double(n)
	return n * 2
end
b.n += 1
print(limit, a, b.n, double(limit))
do
	local limit = "shadowed"
	limit ..= "!"
	print(limit)
end

run("const x = 1\nx = 2")
run("const x = 1\nx += 2")
run("const x = 1\nreturn function() x = 2 end")
run("const function f() end\nfunction f() end")
run("const x")
run("local const = 3 const += 1 return const")

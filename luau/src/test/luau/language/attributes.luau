local function run(source)
	local chunk, problem = loadstring(source, "=chunk")
	print(problem or select(2, pcall(chunk)))
end

@native
local function fast(n)
	return n + 1
end
@checked @native function global()
	return "global"
end
@[deprecated { use = "fast", reason = "slow" }]
local function old()
	return "old"
end
local anonymous = @native function()
	return "anonymous"
end
print(fast(1), global(), old(), anonymous())

run("@unknown function f() end")
run("@native @native function f() end")
run("@native local x = 1")

local function run(source)
	local chunk, problem = loadstring(source, "=chunk")
	print(problem or select(2, pcall(chunk)))
end

for i = 1, 4 do
	if i % 2 == 0 then continue end
	print("numeric", i)
end
for _, word in { "a", "skip", "b" } do
	if word == "skip" then continue end
	print("generic", word)
end
local n = 0
while n < 3 do
	n += 1
	for _ = 1, 2 do continue end
	if n == 2 then continue end
	print("while", n)
end
repeat
	n -= 1
	local done = n == 0
	if n == 1 then continue end
	local late = n
	print("repeat", late)
until done

run("local continue = 1 continue += 1 return continue")
run("continue")
run("for i = 1, 2 do local f = function() continue end end")
run("repeat\nif x then continue end\nlocal y = 1\nuntil y")
run("repeat\nif x then continue end\nlocal function f() end\nuntil (function() return f end)()")
run("repeat if x then continue end local y = 1 y += 1 until true return 'unused'")
run("repeat if false then continue end local y = 1 until y return 'dead'")

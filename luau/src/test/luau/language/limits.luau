local function run(source)
	local chunk, problem = loadstring(source, "=chunk")
	print(problem or select(2, pcall(chunk)))
end

local function repeated(count, template, separator)
	local parts = table.create(count)
	for i = 1, count do
		parts[i] = template:gsub("%$", tostring(i))
	end
	return table.concat(parts, separator or " ")
end
local function locals(count)
	return repeated(count, "local v$ = os.time") .. "\n"
end

run(locals(200) .. "return 'fits'")
run(locals(201))
run(`return function({repeated(201, "p$", ",")}) end`)
run(locals(150) .. `return function() {repeated(51, "local w$ = \{}")} return function() return \{{repeated(150, "v$", ",")}, {repeated(51, "w$", ",")}} end end`)
run(`select({repeated(254, "$", ",")}) return 'fits'`)
run(`select({repeated(255, "$", ",")})`)
run(`os:time({repeated(254, "$", ",")})`)
run(`return select('#', (function() return {repeated(254, "$", ",")} end)())`)
run(`return {repeated(255, "$", ",")}`)
run(`local {repeated(256, "v$", ",")} = ...`)
run("return " .. string.rep("(", 1001) .. "1" .. string.rep(")", 1001))
run(string.rep("do ", 1001) .. string.rep("end ", 1001))

-- What takes no register in the reference, at its best, does not count.
for _, value in { "$", "$ > 1", "$ and 'x'", "#'abc' + $", "if true then $ else 0", "bit32.bor(1, $)", "floor($.5)", "sizes.small * $", "`{'a'}$`" } do
	local declarations = repeated(300, "local c$ = " .. value)
	run(`--!optimize 2\nlocal floor = math.floor local sizes = \{ small = 1 } {declarations} return (function() return #\{{repeated(300, "c$", ",")}}, c7 end)()`)
end
run(repeated(300, "local unset$") .. " return unset300")
run(`if false then {locals(201)} end while false do {locals(201)} end return 'dead'`)
run(`local v = \{} {repeated(199, "local alias$ = v")} return select('#', {repeated(200, "$", ",")})`)
run(repeated(80, "for i$ = 1, 1 do") .. " return math.max(i1, i80) " .. string.rep("end ", 80))
run(`return select('#', (function() {locals(200)} return {repeated(200, "v$", ",")} end)())`)
run(locals(200) .. `{repeated(100, "v$", ",")} = {repeated(100, "$", ",")} return v100`)
run("return #`" .. repeated(300, "{'a'}") .. "{os.time and 1}`")

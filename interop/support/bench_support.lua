--!strict
-- Stands in for the harness of Luau's benchmarks, which sorts the times and so hides the first.
local RUNS = 24

local harness = {}

function harness.runCode(test: () -> number?, title: string)
	local seconds = {}
	for run = 1, RUNS do
		pcall(collectgarbage)
		local start = os.clock()
		-- A test may time a part of itself.
		local own = test()
		seconds[run] = own or os.clock() - start
	end
	local line = `timed\t{title}\t{table.concat(seconds, " ")}`
	-- A reply has no room for all that some programs print.
	-- selene: allow(undefined_variable)
	if getgenv then
		table.insert(getgenv().timed, line)
	else
		print(line)
	end
end

return harness

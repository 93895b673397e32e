--!strict
-- Stands in for the harness of Luau's benchmarks, which sorts the times and so hides the first.
local RUNS = 24

local harness = {}

-- A first run is one in a server that has started, not one that races with the JVM's start-up.
if task then
	task.wait(1)
end

function harness.runCode(test: () -> number?, title: string)
	local seconds = {}
	for run = 1, RUNS do
		pcall(collectgarbage)
		local start = os.clock()
		-- A test may time a part of itself.
		local own = test()
		seconds[run] = own or os.clock() - start
	end
	print(`timed\t{title}\t{table.concat(seconds, " ")}`)
end

return harness

-- What a suspended coroutine has set to nil is garbage, whichever tier ran the assignment.
local weak = setmetatable({}, { __mode = "v" })
local worker = coroutine.wrap(function()
	while true do
		local data = coroutine.yield()
		coroutine.yield(#data)
		data = nil
		coroutine.yield()
	end
end)
local function feed()
	local data = { 1, 2 }
	weak[1] = data
	worker(data)
end
for _ = 1, 8 do
	worker()
	feed()
	worker()
end
collectgarbage()
print(weak[1])

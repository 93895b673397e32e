local function drive(body)
	local thread, yields = coroutine.create(body), 0
	local results = table.pack(coroutine.resume(thread))
	while coroutine.status(thread) == "suspended" do
		yields += 1
		results = table.pack(coroutine.resume(thread, yields))
	end
	print(yields, table.unpack(results, 1, results.n))
end
local function pause()
	return coroutine.yield()
end

drive(function() return pcall(pcall, pause) end)
drive(function() return pcall(function() error(pause() .. " then failed", 0) end) end)
drive(function() return xpcall(function() pause() error("late", 0) end, string.upper) end)
drive(function() return setmetatable({}, { __call = pause })() end)
drive(function() return pause() + pause() * 10, { pause() } ~= nil, `{pause()}` end)
drive(function()
	for n in pause do
		if n == 3 then return "iterator" end
	end
end)
drive(function()
	local function descend(n)
		return if n == 0 then pause() else descend(n - 1) + 1
	end
	return descend(15000)
end)

drive(function() return setmetatable({}, { __index = pause }).x end)
drive(function() return setmetatable({}, { __add = pause }) + 1 end)
drive(function() for _ in setmetatable({}, { __iter = pause }) do end end)
drive(function() return tostring(setmetatable({}, { __tostring = pause })) end)
drive(function() table.sort({ 1, 2 }, pause) end)
drive(function() return string.gsub("a", ".", pause) end)
drive(function() return xpcall(error, pause) end)
drive(function() return setmetatable({}, { __index = coroutine.isyieldable }).x, pcall(coroutine.isyieldable) end)
drive(function() return setmetatable({}, { __index = function() return coroutine.wrap(coroutine.yield)("own thread") end }).x end)
drive(function()
	pcall(table.sort, { 1, 2 }, error)
	return pause()
end)

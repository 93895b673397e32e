collectgarbage("collect")
local before = collectgarbage("count")
local function hold()
	local large = string.rep("x", 8 * 1024 * 1024)
	collectgarbage()
	local grown = collectgarbage("count") - before
	return grown > 8000 and grown < 9000, gcinfo() > 8000, #large
end
print(hold())
collectgarbage("collect")
print(collectgarbage("count") - before < 1000)
print((pcall(collectgarbage, "stop")))

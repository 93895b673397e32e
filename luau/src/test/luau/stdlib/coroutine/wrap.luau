local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local function letters(word)
	return coroutine.wrap(function()
		for i = 1, #word do
			coroutine.yield(i, word:sub(i, i))
		end
	end)
end
for index, letter in letters("ab") do
	print(index, letter)
end

local once = coroutine.wrap(function(...) return ... end)
print(once(1, nil))
try(function() once() end)
try(function()
	coroutine.wrap(function()
		error("inner")
	end)()
end)
local value = {}
print(select(2, pcall(coroutine.wrap(error), value)) == value)
local itself
itself = coroutine.wrap(function() itself() end)
try(itself)
try(coroutine.wrap)

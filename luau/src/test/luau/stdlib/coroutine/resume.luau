local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local thread = coroutine.create(function(...)
	print("started", ...)
	print("resumed", coroutine.yield(1, nil))
	print("resumed", coroutine.yield())
	return "done", nil
end)
print(coroutine.resume(thread, "a", nil))
print(coroutine.resume(thread, "b", "c"))
print(coroutine.resume(thread))
print(coroutine.resume(thread))

local failing = coroutine.create(function() error("failed") end)
print(coroutine.resume(failing))
print(coroutine.resume(failing))
print(coroutine.resume(coroutine.create(coroutine.yield), "built-in"))

local outer
outer = coroutine.create(function()
	print(coroutine.status(outer), coroutine.running() == outer, coroutine.isyieldable())
	print(coroutine.resume(outer))
	coroutine.wrap(function() print(coroutine.status(outer), coroutine.resume(outer)) end)()
end)
print(coroutine.status(outer))
coroutine.resume(outer)
print(coroutine.status(outer), coroutine.status(failing))

try(coroutine.create, {})
try(coroutine.resume, print)
try(coroutine.status)

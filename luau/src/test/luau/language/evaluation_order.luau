-- A local is read when the operation happens, not where it stands.
local n
local function change(value)
	n = value
	return 1
end
n = 1 print(n + change(10))
n = 1 print(n < change(0))
n = 1 print(n .. change(10))
n = 1 print(n, change(10))
n = 1 n += change(10) print(n)
n = { "old" } print(n[change({ "new" })])
n = "old" print(n:rep(change("new")))
n = 1 print(next({ [n] = change(2) }))

local t = {}
n = 1
t.copy, t.other = n, change(2)
print(t.copy)

-- A local is stored at once, unless the statement itself still needs it.
local other
local function read() return n end
n, other = "stored", read()
print(other)
n, other = "held back", read() .. " " .. n
print(other)
print(pcall(function() n, other = "upvalue", error("stop", 0) end))
print(n)

-- An upvalue is read where it stands.
print((function() n = 1 return n + change(10) end)())

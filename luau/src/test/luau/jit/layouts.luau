-- Code that has met one layout only must see each change of it. Each case is a new function.
local function run(source)
	local f = assert(loadstring("local change, t, u = ...\n" .. source, "=case"))
	local function attempt(change)
		local t = { x = 1, y = 2, z = 3 }
		return select(2, pcall(f, change, t, if change then t else { x = 1, y = 2, z = 3 }))
	end
	for _ = 1, 4 do
		attempt(false)
	end
	local seen = {}
	for _, change in { true, true, true, true, false } do
		local result = tostring(attempt(change))
		if result ~= seen[#seen] then
			table.insert(seen, result)
		end
	end
	return table.concat(seen, " | ")
end

-- Each changes the table u, which is t only once the code is compiled.
local changes = {
	"u.x = nil u.a = 4 u.b = 5 u.c = 6",
	"u.x = nil u[1] = 4 u[2] = 5 u[9] = 6",
	"u.x = nil u[0.5] = 4 u[true] = 5",
	"u.x = nil rawset(u, 'a', 4) rawset(u, 'b', 5)",
	"u.x = nil table.insert(u, 4)",
	"table.clear(u)",
	"table.clear(u) u.z = 7 u.y = 8 u.x = 9",
	"table.freeze(u)",
	"u.y = nil setmetatable(u, { __index = { y = 7 }, __newindex = {} })",
	"setmetatable(u, { __mode = 'v' })",
}
for _, change in changes do
	print(change)
	print("", run(`local x = t.x {change} return (t.y or 0) * 10 + x`))
	print("", run(`t.z = 5 {change} t.y = 6 return (t.y or 0) * 10 + (t.z or 0)`))
	print("", run(`local u = \{ x = 1, y = 2, z = 3 \} {change} u.y = 6 return (u.y or 0) * 10 + (u.z or 0)`))
end

print("within a constructor")
print(run("local u = { x = 1, [1] = 2, [2] = 3, [5] = 4, y = 5, z = 6 } return u.x .. u.y .. u.z .. u[5]"))
print(run("local u = { x = nil, y = 1, 2, 3, [change] = 4, z = 5, x = 6 } return u.x .. u.y .. u.z .. #u"))
print(run("local u = { x = 1, [change and 'y' or 'w'] = 2, z = 3 } return u.x .. (u.y or 0) .. u.z"))
print(run("local u = { x = t.x + 1, y = (change and '7' or 7) + 1, z = t.z } return u.x .. u.y .. u.z"))
print(run("local u = { x = 1 } local function f() table.freeze(u) end f() u.x = 2"))

print("constructors with the same keys")
print(run("local a, b = { x = 1, y = 2 }, { x = 3, y = 4 } a[change] = 5 a.w = 6 return b[change] or b.w or b.y"))

print("an inherited field that the table gains")
print(run([[
	local class = { __index = { w = 1 } }
	local first = setmetatable(t, class).w
	u.w = 2
	return first * 10 + t.w
]]))

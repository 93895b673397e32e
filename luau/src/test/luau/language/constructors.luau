local function three() return 1, 2, 3 end
local mixed = { "a", x = 1, "b", ["y z"] = 2, [10] = 3; "c", three() }
print(#mixed, mixed.x, mixed["y z"], mixed[10], table.concat(mixed, " "))
print(({ [1] = "keyed", "listed" })[1], ({ "listed", [1] = "keyed" })[1], ({ x = 1, x = 2 }).x)
print(next({ x = nil }), #{ three(), nil }, #{ (three()) }, #{ [1] = 1, [2] = 2, [3] = 3 })

local long = loadstring("return {" .. string.rep("1, ", 1000) .. "...}")(three())
print(#long, long[1000], long[1003])

local function point() return { x = 1, y = 2 } end
local first, second = point(), point()
first.z, first.x = 3, nil
print(second.x, second.z, first.y)

local t = { 1 }
t = { t, t[1] }
print(t[1][1], t[2])

local keys = { [1] = "one", [-0] = "zero", [2 ^ 53] = "large", [true] = "true", [vector.one] = "vector" }
print(keys[1.0], keys["1"], keys[0], keys[2 ^ 53 + 1], keys[true], keys[vector.create(1, 1, 1)], keys[0 / 0])

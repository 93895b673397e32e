local function sign(n)
	return if n < 0 then "negative" elseif n == 0 then "zero" else "positive"
end
print(sign(-1), sign(0), sign(1))
local function two()
	return 1, 2
end
print(if two() then false else "no", if two() then nil else "no", if true then two() else 0)
print(if false then error("skipped") else 1 + 2, 1 + if two() then 1 else 2 + 3)

local values = table.pack(nil, false, 0)
for i = 1, 3 do
	for j = 1, 3 do
		local a, b = values[i], values[j]
		print(a and b, a or b, not a, a and b or "else", (a or b) and "then", a == b or b, a ~= b and a)
	end
end

-- The target is an operand too.
local x, y = 1, false
x = y or x
y = x < 2 and y == false and x
x = x == y
print(x, y, nil and error("skipped"), 1 or error("skipped"), 1 and two())

-- The last digits differ between C libraries, so they are left out.
for _, name in { "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "log", "log10" } do
	local f = math[name]
	print(name, ("%.13g %.13g"):format(f(0.3), f(1)), f(math.huge), f(math.nan))
end
print(math.sin(-0), math.cos(0), math.exp(0), math.log(0), math.log(-1), math.asin(2))
print(math.atan2(1, 1), math.atan2(0, -1), math.atan2(-0, -1), math.atan2(0, 0))
print(math.log(1000, 10), math.log(0, 2), math.log(-1, 2), math.log(math.huge, 2), ("%.13g"):format(math.log(10, 3)))
print(math.log(3, 2), math.log(10, 2), math.log(0.9, 2), math.log(1.0000001, 2), math.log(1e-310, 2))

local exact = true
for power = -1074, 1023 do
	exact = exact and math.log(math.ldexp(1, power), 2) == power
end
print(exact)
print(pcall(math.log, 1, {}))

-- Among these are arguments for which the JDK's own functions differ from C's in the last digit.
for i = -9, 9 do
	local x = i / 9.5
	print(math.asin(x), math.acos(x), math.atan(i), math.atan2(3, i), math.atan2(i, -5))
end
print(math.asin(1 - 2 ^ -53), math.acos(1 - 2 ^ -53), math.acos(-1), math.asin(1e-20), math.acos(1e-20))
print(math.atan2(1e-100, -1), math.atan2(1e100, 1e-100), math.atan2(5e-324, 5e-324), math.atan2(1e308, -1e308))
print(math.log10(11), math.log10(40), math.log10(0.3), math.log10(1), math.log10(1e23), math.log10(5e-324))
print(math.cosh(1), math.cosh(0.1), math.cosh(710), math.sinh(-30), math.sinh(2), math.tanh(0.3))

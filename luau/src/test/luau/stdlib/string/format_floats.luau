local formats = "%f|%.0f|%.2f|%#.0f|%+09.2f|%.20f|%e|%.0e|%#.0e|%12.3E|%g|%.0g|%#g|%-8G|%.14g|%.17g|%.30g"
local numbers = {
	0,
	-0,
	1,
	100,
	-- Exact ties go to the even digit, and near ties to the side on which they lie.
	0.5,
	1.5,
	2.5,
	0.125,
	0.375,
	2.675,
	1.005,
	-0.001,
	0.1,
	1 / 3,
	0.0001,
	0.00001234,
	9.9999999,
	999.9999999999999,
	123456789,
	2 ^ 52 - 0.5,
	2 ^ 63,
	1e23,
	5e-324,
	math.huge,
	-math.huge,
	math.nan,
}
for _, number in numbers do
	print((formats:gsub("[^|]+", function(format)
		return format:format(number)
	end)))
end
print(("%.99f"):format(-1.7976931348623157e308))

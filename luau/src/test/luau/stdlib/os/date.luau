local moments = { 0, -1, 951825600.9, 1672531199, 1704067200, 1735603200, -62135596801, 253402300800, 6e16 }
for _, seconds in moments do
	print(os.date("!%a %A %b %B %d %H %I %j %m %M %p %S %U %w %W %y %Y %z %Z %%", seconds))
	print(os.date("!%c|%x|%X", seconds))
end

local date = os.date("!*t", 1709210096)
print(date.year, date.month, date.day, date.hour, date.min, date.sec, date.wday, date.yday, date.isdst)
print(os.date("!100%", 0), os.date("!*time", 0), os.date("!a\0b", 0), os.date(nil, 1e9) == os.date("%c", 1e9))
print(os.date("%c", -1), os.date("!%c", 1e17), os.date("!*t", math.nan))
print(pcall(os.date, "%e"))
print(pcall(os.date, "%c", "noon"))

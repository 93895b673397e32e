print(os.time({ year = 1970, month = 1, day = 1 }), os.time({ year = "2024", month = 2, day = 29.9, hour = 0 }))
print(os.time({ year = 2100, month = 3, day = 1, hour = 1, min = 2, sec = 3, isdst = true }))
for _, month in { -23, -12, -1, 0, 13, 14, 27 } do
	print(month, os.time({ year = 2000, month = month, day = -3, hour = 50, min = -70, sec = 4000 }))
end
print(os.time({ year = 1969, month = 12, day = 31, hour = 48 }), os.time({ year = 1970, month = 1, day = 1, hour = -1 }))
print(os.time(os.date("!*t", 1234567890)), os.time() % 1, type(os.clock()))
print(os.difftime(10, 4), os.difftime(10.9), os.difftime(-1.9, 2.9), os.difftime(2 ^ 62, -2 ^ 63))
print(pcall(os.time, {}))
print(pcall(os.time, { day = 1, month = "May" }))
print(pcall(os.time, setmetatable({ day = 1, month = 1 }, { __index = { year = 2000 } })))
print(pcall(os.time, 1))
print(pcall(os.difftime, nil, 1))

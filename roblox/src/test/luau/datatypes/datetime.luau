local start = DateTime.now()
local waited = task.wait(30)
print(start:ToIsoDate(), math.abs(DateTime.now().UnixTimestampMillis - start.UnixTimestampMillis - waited * 1000) <= 1)
--> 2023-11-14T22:13:20Z true

local moment = DateTime.fromUniversalTime(1986, 9, 4, 20, 30, 25, 78)
local function show(format)
	print(moment:FormatUniversalTime(format, "en-us"))
end
show("LT|LTS|L|l|LL|ll")
--> 8:30 PM|8:30:25 PM|09/04/1986|9/4/1986|September 4, 1986|Sep 4, 1986
show("LLL|lll|LLLL|llll")
--> September 4, 1986 8:30 PM|Sep 4, 1986 8:30 PM|Thursday, September 4, 1986 8:30 PM|Thu, Sep 4, 1986 8:30 PM
show("YY YYYY M MM MMM MMMM D DD DDD DDDD d dd ddd dddd")
--> 86 1986 9 09 Sep September 4 04 247 247 4 Th Thu Thursday
show("H HH h hh m mm s ss S SS SSS A a [at LL] é [")
--> 20 20 8 08 30 30 25 25 0 07 078 PM pm at LL é [

local t = moment:ToUniversalTime()
print(t.Year, t.Month, t.Day, t.Hour, t.Minute, t.Second, t.Millisecond)
--> 1986 9 4 20 30 25 78
t = moment:ToLocalTime()
print(DateTime.fromLocalTime(t.Year, t.Month, t.Day, t.Hour, t.Minute, t.Second, t.Millisecond) == moment)
--> true
print(moment:FormatLocalTime("HH:mm", "en-us") == os.date("%H:%M", moment.UnixTimestamp))
--> true
print(DateTime.fromUniversalTime(), DateTime.fromUniversalTime(2023, 1, 1, 2.5, 90, -10):ToIsoDate())
--> 0 2023-01-01T03:29:50Z
print(DateTime.fromUnixTimestamp(-17987443200):ToIsoDate(), DateTime.fromUnixTimestampMillis(253402300799999):ToIsoDate())
--> 1400-01-01T00:00:00Z 9999-12-31T23:59:59Z
print(DateTime.fromIsoDate("1970-01-02T02:00:01.5+02:00"), DateTime.fromIsoDate("1970-01-02"))
--> 86401500 86400000
print(DateTime.fromIsoDate("2023-02-29T00:00:00Z"), DateTime.fromIsoDate("1970-01-01T00:00+99:00"), DateTime.fromIsoDate("soon"))
--> nil nil nil
for _, units in { { 2023, 2, 29 }, { 1399 }, { 2 ^ 32 + 2000 }, { 2000, 1, 1, 1e14 }, { 0 / 0 } } do
	local _, message = pcall(DateTime.fromUniversalTime, unpack(units))
	assert(string.find(message, "Fields out of range", 1, true))
end
print((pcall(DateTime.fromUnixTimestamp, 253402300800)), (pcall(DateTime.fromUnixTimestamp, 0 / 0)))
--> false false

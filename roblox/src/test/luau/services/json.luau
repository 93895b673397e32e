local Http = game:GetService("HttpService")
print(Http:JSONEncode({ 1, 0.1, 1e100, true, 'é😀"\n', {}, print, dropped = 1 }))
--> [1,0.1,1e+100,true,"é😀\"\n",[],null]
print(Http:JSONEncode({ [5] = { a = Vector3.one } }), Http:JSONEncode(nil), Http:JSONEncode({ 1 / 0 }))
--> {"5":{"a":null}} null [Infinity]
local cyclic = {}
cyclic.self = cyclic
print(pcall(Http.JSONEncode, Http, cyclic))
--> false Can't convert to JSON: a cyclic table
print(pcall(Http.JSONEncode, Http, { "\xFF" }))
--> false Can't convert to JSON: a string that is not valid UTF-8

local read = Http:JSONDecode(' {"a": [1, null, 3], "b": null, "c": "\\u00e9\\ud83d\\ude00", "d": -1.5e2} ')
print(read.a[2], read.a[3], read.b, read.c, read.d, Http:JSONDecode("[Infinity]")[1])
--> nil 3 nil é😀 -150 inf
print(buffer.tostring(Http:JSONDecode(Http:JSONEncode({ buffer.fromstring("a\0b") }))[1]) == "a\0b")
--> true
for _, bad in { "", "{", "[1,]", "1 2", "{a:1}", '"\xFF"', string.rep("[", 1e5) } do
	local ok, problem = pcall(Http.JSONDecode, Http, bad)
	assert(not ok and problem == "Can't parse JSON", bad)
end

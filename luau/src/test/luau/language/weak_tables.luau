local kept = {}
local function fill(mode)
	local t = setmetatable({}, { __mode = mode })
	t[{}] = "lost key"
	t.lostValue = {}
	t[kept] = kept
	t.text = string.rep("strings stay", 2)
	t[1] = 5
	return t
end
local function count(t)
	local n = 0
	for _ in t do
		n += 1
	end
	return n
end

local keys, values, both, strong = fill("k"), fill("v"), fill("kv"), fill("")
local restored = setmetatable(fill("kv"), nil)
collectgarbage("collect")
print(count(keys), count(values), count(both), count(strong))
print(values.lostValue, keys.lostValue ~= nil, both[kept] == kept, both.text, #both)

local list = setmetatable({}, { __mode = "v" })
local function populate()
	list[1], list[2], list[3] = kept, coroutine.create(print), newproxy()
end
populate()
local copy = table.clone(list)
collectgarbage("collect")
print(#list, list[2], list[3], #copy, getmetatable(restored))

-- A loop meets every entry, even if the table's weakness changes under it.
for _, from in { "", "k", "v" } do
	for _, to in { "", "k", "kv" } do
		local keys, entries, met = {}, setmetatable({}, { __mode = from }), 0
		for i = 1, 60 do
			keys[i] = if i <= 20 then i elseif i <= 40 then {} else `key{i}`
			entries[keys[i]] = keys
		end
		for key in entries do
			met += 1
			entries[key] = nil
			if met % 15 == 0 then
				setmetatable(entries, { __mode = to })
				assert(pcall(next, entries, key))
			end
		end
		print(from, to, met, #keys, (next(entries)))
	end
end

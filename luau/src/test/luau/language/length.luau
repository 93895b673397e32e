local function pack(...) return { ... } end
print(#{}, #{ nil }, #{ 1, nil }, #{ nil, 2 }, #{ 1, nil, 3 }, #{ 1, nil, 3, nil }, #{ n = 1 })
print(#pack(nil, nil, 3), #pack(1, nil, nil), #pack(1, 2, nil, 4, nil, nil), #table.create(5))

local function filled(...)
	local byIndex, byInsert = pack(), pack()
	for i = 1, select("#", ...) do
		byIndex[i] = select(i, ...)
		table.insert(byInsert, (select(i, ...)))
	end
	return #byIndex, #byInsert
end
print(filled(nil, 2))
print(filled(1, nil, 3))
print(filled(1, 2, nil, 4))
print(filled(nil, nil, nil, 4))

local t = pack(1, nil, nil, 4, 5)
print(#t)
t[6] = nil
print(#t)
t[2] = 2
print(#t)

local backwards = pack()
for i = 100, 1, -1 do
	backwards[i] = i
end
print(#backwards)
for _ = 1, 60 do
	backwards[#backwards] = nil
end
print(#backwards)

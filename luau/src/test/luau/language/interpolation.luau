local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local name, count = "world", 3
print(`hello {name}, {count + 1} times`, ``, `plain`)
print(`{nil} {true} {1e21} {-0} {vector.create(1, 2, 3)}`)
print(`100% {name}%s \{braces} \` \u{48}\x69`)
print(`outer {`inner {count}`} { ({ "in a table" })[1] }`)
print(#`a{"\0"}b`, `first {(function() return 1, 2 end)()}`, `none {(function() end)()}`)

local function shown(text)
	print("evaluate", text)
	return setmetatable({}, { __tostring = function() print("convert", text) return text end })
end
print(`{shown("a")}{shown("b")}`)
try(function() return `{setmetatable({}, { __tostring = function() return {} end })}` end)

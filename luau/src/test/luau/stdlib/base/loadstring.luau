local function try(f, ...)
	print(select(2, pcall(f, ...)))
end

local hidden = "local"
visible = "global"
print(loadstring("return hidden, visible, ...")("argument"))
print(select("#", loadstring("")()), hidden)
print(loadstring("return +"))
print(loadstring("local x =\n\n= 1"))
for _, name in { "=plain", "@file.luau", "quoted", "two\nlines", "" } do
	try(loadstring("error('here')", name))
end
for _, prefix in { "=", "@", "" } do
	print(#debug.info(loadstring("", prefix .. string.rep("n", 300)), "s"))
end
print(#select(2, loadstring("local 1" .. string.rep("x", 1000))), #select(2, loadstring("x = 1 '" .. string.rep("x", 1000) .. "'")))
try(loadstring)
try(loadstring, {})

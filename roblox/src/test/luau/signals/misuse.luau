local bindable = Instance.new("BindableEvent")
print(pcall(bindable.Event.Connect, print))
--> false Expected ':' not '.' calling member function Connect
print(pcall(bindable.Event.Connect, bindable.Event))
--> false Attempt to connect failed: Passed value is not a function
print(pcall(function()
	return bindable.Nope
end))
--> false test:7: Nope is not a valid member of BindableEvent "BindableEvent"
print(getmetatable(bindable))
--> The metatable is locked

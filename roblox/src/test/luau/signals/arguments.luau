local bindable = Instance.new("BindableEvent")
local sent = setmetatable({ nested = { 1, 2, dropped = true }, [true] = "key" }, {})
bindable.Event:Connect(function(got)
	print(got == sent, getmetatable(got), #got.nested, got.nested.dropped, got["true"], got.later)
end)
bindable:Fire(sent)
sent.later = true
task.wait()
--> false nil 2 nil key nil
sent.later = sent
print(pcall(bindable.Fire, bindable, sent))
--> false tables cannot be cyclic

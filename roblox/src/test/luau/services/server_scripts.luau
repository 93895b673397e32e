local function add(class, name, parent, source)
	local made = Instance.new(class)
	made.Name, made.Source, made.Parent = name, source or "print(script, getthreadidentity())", parent
	return made
end
add("Script", "Broken", game.ServerScriptService, "local")
add("Script", "Main", game.ServerScriptService)
add("Script", "Off", game.ServerScriptService).Enabled = false
add("Script", "Stored", game.ServerStorage)
add("Script", "Anywhere", game.ServerStorage).RunContext = Enum.RunContext.Server
add("Script", "ForClients", workspace).RunContext = Enum.RunContext.Client
add("LocalScript", "Local", workspace)
print(#warden.startScripts())
--> error: ServerScriptService.Broken:1: Expected identifier when parsing variable name, got <eof>
--> Main 2
--> Anywhere 2
--> 3

local bindable = Instance.new("BindableFunction", workspace)
add("Script", "Late", workspace, "workspace.Function.OnInvoke = getthreadidentity")
bindable.Name = "Function"
print(#warden.startScripts(), bindable:Invoke(), getthreadidentity())
--> 1 2 5

--!strict
-- Turns source into a function, whether or not this DataModel allows `loadstring`.

-- Assigning this many bytes to `Source` fails.
local SOURCE_LIMIT = 200_000

local Loader = {}

local function hasLoadstring(): boolean
	local called, chunk = pcall(function()
		return (loadstring(""))
	end)
	return called and chunk ~= nil
end

local function loadText(source: string, name: string): (any, string?)
	return loadstring(source, "=" .. name)
end

-- The module has no parent, so errors give its name alone, and the place is left untouched.
local function loadModule(source: string, name: string): (any, string?)
	local module = Instance.new("ModuleScript")
	module.Name = name
	local wrapped = `return function(...) {source}\nend`
	local loaded, result = pcall(function(): any
		if #wrapped < SOURCE_LIMIT then
			module.Source = wrapped
		else
			game:GetService("ScriptEditorService"):UpdateSourceAsync(module, function()
				return wrapped
			end)
		end
		return (require :: any)(module)
	end)
	module:Destroy()
	if loaded then
		return result, nil
	end
	return nil, tostring(result)
end

local compile = if hasLoadstring() then loadText else loadModule

function Loader.load(source: string, name: string, environment: { [any]: any }): (any, string?)
	local chunk, problem = compile(source, name)
	if chunk == nil then
		return nil, problem
	end
	return setfenv(chunk, environment), nil
end

return Loader

--!strict
-- The plugin's three buttons.

local Host = require("../src/Host")
local Orders = require("./Orders")

local TITLE = "Luau Warden"

local Toolbar = {}

Toolbar.HOW_TO_APPROVE = `press "Allow code" under {TITLE}, on Studio's Plugins tab`

local function describe(clientName: string, status: Host.Status): string
	local servers = if #status.ports == 0
		then "No server is attached: start an agent that uses one"
		else `Attached as {clientName}, on port {table.concat(status.ports, ", ")}`
	local code = if status.approved then "allowed" else "not allowed"
	local text = `{TITLE}: {servers}. Code is {code}. Live jobs: {status.jobs}.`
	return if status.problem then `{text} {status.problem}` else text
end

-- Gives the function that shows a status. Studio removes the buttons when it unloads the plugin.
function Toolbar.create(clientName: string, give: (Orders.Order) -> ()): (Host.Status) -> ()
	local toolbar = plugin:CreateToolbar(TITLE)
	local shown: Host.Status = { ports = {}, jobs = 0, approved = false }

	local function addButton(text: string, tooltip: string, onClick: () -> ()): PluginToolbarButton
		local button = toolbar:CreateButton(text, tooltip, "", text)
		button.ClickableWhenViewportHidden = true
		button.Click:Connect(onClick)
		return button
	end

	local show: (Host.Status) -> ()
	local statusButton = addButton("Status", "Lit while a server is attached. Prints more.", function()
		print(describe(clientName, shown))
		show(shown)
	end)
	local allowButton = addButton("Allow code", "Lets agents run code in this place.", function()
		give(if shown.approved then "forbid" else "allow")
	end)
	addButton("Stop all jobs", "Cancels all code that agents have started.", function()
		give("stop")
	end)

	function show(status: Host.Status)
		if status.problem and status.problem ~= shown.problem then
			warn(`{TITLE}: {status.problem}`)
		end
		shown = status
		statusButton:SetActive(#status.ports > 0)
		allowButton:SetActive(status.approved)
	end
	return show
end

return Toolbar

--!strict
-- Carries the user's orders to every copy of the plugin in one place. Studio runs a copy in the edit
-- DataModel and one in each DataModel of a playtest, and links the first with each of the others.
-- Nothing is stored, so a place starts with code not allowed. A copy that Studio has not linked
-- follows its own buttons alone.

export type Order = "allow" | "forbid" | "stop"

export type Orders = {
	give: (order: Order) -> (),
	close: () -> (),
}

local Orders = {}

function Orders.share(isEdit: boolean, obey: (order: Order) -> ()): Orders
	local available, service = pcall(function()
		return game:GetService("PluginConnectionService")
	end)
	if not available then
		return { give = obey, close = function() end }
	end

	local types = Enum.PluginConnectionTargetType
	local peerType = if isEdit then types.Test else types.Edit
	local peers: { [PluginConnection]: RBXScriptConnection } = {}
	local allowed = false

	local function give(order: Order)
		allowed = if order == "stop" then allowed else order == "allow"
		obey(order)
		for peer, binding in peers do
			if peer.Connected then
				peer:SendMessage(order)
			else
				binding:Disconnect()
				peers[peer] = nil
			end
		end
	end

	-- The edit copy passes an order on, to its sender too, so that orders that cross end alike.
	local function receive(message: unknown)
		if message == "allow" or message == "forbid" or message == "stop" then
			(if isEdit then give else obey)(message :: Order)
		end
	end

	local function meet(peer: PluginConnection)
		if peer.Type == peerType and peer.Connected and not peers[peer] then
			peers[peer] = peer:BindToMessage(receive)
			if isEdit and allowed then
				peer:SendMessage("allow")
			end
		end
	end

	local arrivals = service.Connected:Connect(meet)
	for _, peer in service:GetPluginConnectionsOfType(peerType) do
		meet(peer)
	end

	return {
		give = give,
		close = function()
			arrivals:Disconnect()
			for _, binding in peers do
				binding:Disconnect()
			end
			table.clear(peers)
		end,
	}
end

return Orders

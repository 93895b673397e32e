local Config = require("@game/ReplicatedStorage/Shared/Config")

local Shop = {}

function Shop.buy(player: Player, item: string, quantity: number): boolean
	local price = Config.prices[item]
	if price == nil or type(quantity) ~= "number" or quantity < 1 then
		return false
	end
	local left = player:GetAttribute("Coins") - price * quantity
	if left < 0 then
		return false
	end
	player:SetAttribute("Coins", left)
	return true
end

return Shop

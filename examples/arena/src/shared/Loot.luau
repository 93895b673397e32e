local Loot = {}

Loot.tiers = {
	{ name = "Common", percent = 80 },
	{ name = "Rare", percent = 19 },
	{ name = "Mythic", percent = 1 },
}

function Loot.roll(random: Random): string
	local roll = random:NextInteger(1, 100)
	for _, tier in Loot.tiers do
		roll -= tier.percent
		if roll <= 0 then
			return tier.name
		end
	end
	error("the tiers do not add up to 100")
end

return Loot

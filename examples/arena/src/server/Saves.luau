local store = game:GetService("DataStoreService"):GetDataStore("Saves")

local ATTEMPTS = 3
local STARTING_COINS = 100

local Saves = {}

-- Version 1 had gold, at ten to the coin.
local function migrate(data)
	return if data.version == 1 then { version = 2, coins = data.gold // 10 } else data
end

function Saves.load(player: Player)
	local data = store:GetAsync(tostring(player.UserId))
	player:SetAttribute("Coins", if data then migrate(data).coins else STARTING_COINS)
end

function Saves.save(player: Player)
	for attempt = 1, ATTEMPTS do
		local coins = player:GetAttribute("Coins")
		if coins == nil then
			return
		end
		local data = { version = 2, coins = coins }
		local saved, problem = pcall(store.SetAsync, store, tostring(player.UserId), data)
		if saved then
			return
		end
		warn(`saving {player.Name} failed: {problem}`)
		task.wait(2 ^ attempt)
	end
end

return Saves

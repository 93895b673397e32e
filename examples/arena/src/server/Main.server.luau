local Players = game:GetService("Players")
local ReplicatedStorage = game:GetService("ReplicatedStorage")

local Saves = require(script.Parent.Saves)
local Shop = require(script.Parent.Shop)

Players.PlayerAdded:Connect(Saves.load)
Players.PlayerRemoving:Connect(Saves.save)
ReplicatedStorage.Buy.OnServerInvoke = Shop.buy

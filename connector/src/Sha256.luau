--!strict
-- HMAC-SHA256 (RFC 2104, FIPS 180-4), which not every host has.

local Text = require("./Text")

local BLOCK_BYTES = 64

-- The first 32 bits of the fractions of the primes' square roots, and of their cube roots.
local INITIAL: { number } = {}
local ROUND: { number } = {}
local candidate = 1
while #ROUND < 64 do
	candidate += 1
	local divisor = 2
	while candidate % divisor ~= 0 do
		divisor += 1
	end
	if divisor == candidate then
		table.insert(ROUND, math.floor(candidate ^ (1 / 3) % 1 * 2 ^ 32))
		if #INITIAL < 8 then
			table.insert(INITIAL, math.floor(math.sqrt(candidate) % 1 * 2 ^ 32))
		end
	end
end

local band, bxor, rotate, shift = bit32.band, bit32.bxor, bit32.rrotate, bit32.rshift

local function digest(message: string): string
	local padded = message
		.. "\128"
		.. string.rep("\0", (55 - #message) % BLOCK_BYTES)
		.. string.pack(">I8", #message * 8)
	local state = table.clone(INITIAL)
	for start = 1, #padded, BLOCK_BYTES do
		local words: { number } = { string.unpack(">" .. string.rep("I4", 16), padded, start) }
		for i = 17, 64 do
			local x, y = words[i - 15], words[i - 2]
			local mixed = bxor(rotate(x, 7), rotate(x, 18), shift(x, 3))
				+ bxor(rotate(y, 17), rotate(y, 19), shift(y, 10))
			words[i] = (words[i - 16] + words[i - 7] + mixed) % 2 ^ 32
		end
		local a, b, c, d, e, f, g, h = table.unpack(state)
		for i = 1, 64 do
			local choice = bxor(band(e, f), band(bit32.bnot(e), g))
			local majority = bxor(band(a, b), band(a, c), band(b, c))
			local first = h + bxor(rotate(e, 6), rotate(e, 11), rotate(e, 25)) + choice + ROUND[i] + words[i]
			local second = bxor(rotate(a, 2), rotate(a, 13), rotate(a, 22)) + majority
			a, b, c, d, e, f, g, h = (first + second) % 2 ^ 32, a, b, c, (d + first) % 2 ^ 32, e, f, g
		end
		for i, word in { a, b, c, d, e, f, g, h } do
			state[i] = (state[i] + word) % 2 ^ 32
		end
	end
	return string.pack(">" .. string.rep("I4", 8), table.unpack(state))
end

local function masked(key: string, mask: number): string
	local bytes = {}
	for i = 1, BLOCK_BYTES do
		bytes[i] = bxor(string.byte(key, i) or 0, mask)
	end
	return string.char(table.unpack(bytes))
end

local Sha256 = {}

-- In lower-case hexadecimal.
function Sha256.hmac(key: string, message: string): string
	local short = if #key > BLOCK_BYTES then digest(key) else key
	return Text.hex(digest(masked(short, 0x5C) .. digest(masked(short, 0x36) .. message)))
end

return Sha256

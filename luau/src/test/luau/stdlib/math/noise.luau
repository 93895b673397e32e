print(math.noise(1, 2, 3), math.noise(0.3), math.noise(0.3, 0.6), math.noise(0.3, nil, 0.9))
print(math.noise(-1.7, -200.2, -0.01), math.noise(255.5, 255.5, 255.5), math.noise(1e10, 0.3, 0.4))
print(math.noise(math.huge), math.noise(math.nan))

-- Enough points to use the whole permutation.
local sum = 0
for i = 1, 2000 do
	sum += math.noise(i * 0.37, i * -1.13, i * 2.71) * i
end
print(sum)
print(pcall(math.noise))
print(pcall(math.noise, 1, "x"))

for _, seed in { 0, 42, -1, 7.9 } do
	math.randomseed(seed)
	print(math.random(), math.random(100), math.random(-5, 5), math.random(-2 ^ 31, 2 ^ 31 - 2), math.random(3, 3))
end
print(pcall(math.random, 0))
print(pcall(math.random, 2, 1))
print(pcall(math.random, -2 ^ 31, 2 ^ 31 - 1))
print(pcall(math.random, 1, 2, 3))
print(pcall(math.random, nil))
print(pcall(math.randomseed))

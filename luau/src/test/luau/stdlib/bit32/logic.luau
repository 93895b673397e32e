print(bit32.band(), bit32.bor(), bit32.bxor(), bit32.btest())
print(bit32.band(12, 10), bit32.bor(12, 10, 1), bit32.bxor(12, 10, 1), bit32.btest(12, 3), bit32.btest(12, "4"))
for _, number in { 0, 1, -1, 1.9, -1.9, 0x12345678, 2 ^ 31, 2 ^ 32 + 5, -2 ^ 40 - 2, 2 ^ 53 + 2 } do
	print(number, bit32.bor(number), bit32.bnot(number), bit32.countlz(number), bit32.countrz(number), bit32.byteswap(number))
end
print(pcall(bit32.band, 1, nil))
print(pcall(bit32.bnot))

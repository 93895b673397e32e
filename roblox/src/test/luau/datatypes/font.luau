local font = Font.fromName("Arimo")
print(font, font.Bold)
--> Font { Family = rbxasset://fonts/families/Arimo.json, Weight = Regular, Style = Normal } false
font.Bold = true
print(font.Weight, font == Font.fromEnum(Enum.Font.ArimoBold), Font.fromEnum(Enum.Font.SourceSansItalic).Style)
--> Enum.FontWeight.Bold true Enum.FontStyle.Italic
print(Font.fromId(12187368625, Enum.FontWeight.SemiBold) == Font.new("rbxassetid://12187368625", "SemiBold"), Font.fromId(1, 600).Bold)
--> true true
for _, item in Enum.Font:GetEnumItems() do
	if not pcall(Font.fromEnum, item) then
		print(item)
	end
end
--> Enum.Font.Unknown
print(pcall(Font.fromName, "Two words"))
--> false invalid argument #1 to 'fromName' (a font's name has only letters, digits, '_' and '-')

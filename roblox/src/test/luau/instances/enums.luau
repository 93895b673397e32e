print(Enum.NormalId.Top, Enum.NormalId.Top.Value, Enum.NormalId.Top.EnumType, typeof(Enum), typeof(Enum.NormalId))
--> Enum.NormalId.Top 1 NormalId Enums Enum
print(#Enum.NormalId:GetEnumItems(), Enum.NormalId:FromValue(5), Enum.NormalId:FromName("Up"))
--> 6 Enum.NormalId.Front nil
print(pcall(function()
	return Enum.NormalId.Up
end))
--> false test:6: Up is not a valid member of "Enum.NormalId"

print(pcall(function() return SharedTable.new() end))
--> false test:1: SharedTable is not emulated: run this code in Studio
print(pcall(debug.dumpcodesize))
--> false debug.dumpcodesize is not emulated: run this code in Studio
print(pcall(PhysicalProperties.new, Enum.Material.Water))
--> false PhysicalProperties.new(Enum.Material.Water) is not emulated: run this code in Studio
print(pcall(function() return PhysicalProperties.new(Enum.Material.Wood).AcousticAbsorption end))
--> false test:7: The AcousticAbsorption of a material is not emulated: run this code in Studio
print(pcall(DateTime.now().FormatLocalTime, DateTime.now(), "LL", "fr-fr"))
--> false Formatting a DateTime in any locale but en-us is not emulated: run this code in Studio

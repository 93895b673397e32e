-- A Font can be changed in place, which reaches nothing that holds or was given a copy.
local label, event = Instance.new("TextLabel"), Instance.new("BindableEvent")
local font = Font.fromEnum(Enum.Font.Arial)
label.FontFace = font
label:SetAttribute("Font", font)
event.Event:Connect(function(received)
	print(received.Bold, label.FontFace.Bold, label:GetAttribute("Font").Bold)
end)
event:Fire(font)

font.Bold = true
label.FontFace.Bold = true
label:GetAttribute("Font").Bold = true
label:GetAttributes().Font.Bold = true
--> false false false

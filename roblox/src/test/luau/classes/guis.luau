local label = Instance.new("TextLabel")
print(label.Font, label.FontSize, label.TextColor, label.ContentText)
--> Enum.Font.Legacy Enum.FontSize.Size8 Black Label
label.Font = Enum.Font.SourceSansBold
print(label.FontFace.Family, label.FontFace.Bold)
--> rbxasset://fonts/families/SourceSansPro.json true
label.FontFace = Font.fromEnum(Enum.Font.Code)
print(label.Font)
--> Enum.Font.Code
local face = Font.fromName("Other")
label.FontFace = face
face.Bold = true
label.FontFace.Bold = true
print(label.Font, label.FontFace.Bold)
--> Enum.Font.Unknown false
label.FontSize = Enum.FontSize.Size24
label.TextScaled = true
print(label.TextSize, label.TextWrapped)
--> 24 true
label.Text = "<b>Hi</b>"
print(label.ContentText)
--> <b>Hi</b>
label.RichText = true
print((pcall(function()
	return label.ContentText
end)))
--> false

local image = Instance.new("ImageLabel")
image:GetPropertyChangedSignal("Image"):Connect(function()
	print(image.Image)
end)
image.ImageContent = Content.fromAssetId(7)
task.wait()
--> rbxassetid://7
local screen = Instance.new("ScreenGui")
print(screen.IgnoreGuiInset)
--> false
screen.IgnoreGuiInset = true
print(screen.ScreenInsets)
--> Enum.ScreenInsets.DeviceSafeInsets
local corner = Instance.new("UICorner")
corner.CornerRadius = UDim.new(1, 0)
print(corner.BottomLeftRadius, corner.CornerRadius)
--> 1, 0 1, 0

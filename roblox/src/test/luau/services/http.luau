local Http = game:GetService("HttpService")
print(Http:UrlEncode("https://www.roblox.com/discover#/ é"))
--> https%3A%2F%2Fwww%2Eroblox%2Ecom%2Fdiscover%23%2F%20%C3%A9
print(#Http:GenerateGUID(), #Http:GenerateGUID(false), Http:GenerateGUID() == Http:GenerateGUID())
--> 38 36 false
print(pcall(Http.GetAsync, Http, "https://example.com"))
--> false HttpService:GetAsync() is not emulated on an embedded client; run this in Studio, or supply it with warden.stub

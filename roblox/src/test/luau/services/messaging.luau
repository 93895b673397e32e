local Messaging = game:GetService("MessagingService")
local connection = Messaging:SubscribeAsync("news", function(message)
	print(message.Data.text, message.Sent)
end)
Messaging:PublishAsync("other", 1)
Messaging:PublishAsync("news", { text = "hello" })
task.wait()
--> hello 1700000000
connection:Disconnect()
Messaging:PublishAsync("news", { text = "unheard" })
print(pcall(Messaging.PublishAsync, Messaging, "news", string.rep("x", 2000)))
--> false MessagingService: The message exceeds the 1kB limit

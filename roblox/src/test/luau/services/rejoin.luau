local ann = warden.addPlayer("Ann")
warden.addPlayer("Bob")
warden.removePlayer(ann)
local again = warden.addPlayer("Ann")
print(again == ann, again.UserId == ann.UserId, again.DisplayName, again.CameraMaxZoomDistance)
--> false true Ann 400
print(pcall(warden.addPlayer, "Cy", { Userid = 1 }))
--> false invalid argument #2 to 'addPlayer' (Userid is not a property that a Player can join with)

print(game.PlaceId, game.GameId, game.PlaceVersion, game.JobId == "", game:IsLoaded())
--> 0 0 0 true true
print(game.StarterPlayer.StarterPlayerScripts.ClassName, game.Debris, game.Teams)
--> StarterPlayerScripts Debris Teams
print(Game == game, Workspace == workspace, ypcall == pcall, Wait == wait, plugin)
--> true true true true nil
print(settings().ClassName, UserSettings().ClassName, pcall(version))
--> GlobalSettings UserSettings false version() is not emulated on an embedded client; run this in Studio

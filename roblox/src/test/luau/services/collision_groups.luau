local Physics = game:GetService("PhysicsService")
Physics:RegisterCollisionGroup("Ghosts")
Physics:CollisionGroupSetCollidable("Ghosts", "Default", false)
Physics:RenameCollisionGroup("Ghosts", "Spirits")
print(Physics:CollisionGroupsAreCollidable("Default", "Spirits"), Physics:CollisionGroupsAreCollidable("Default", "Ghosts"))
--> false true
print(Physics:GetRegisteredCollisionGroups()[2].name, Physics:IsCollisionGroupRegistered("Ghosts"))
--> Spirits false
print(pcall(Physics.CollisionGroupSetCollidable, Physics, "Ghosts", "Default", true))
--> false The collision group Ghosts is not registered

-- A new group does not inherit the rules of one that was removed.
Physics:UnregisterCollisionGroup("Spirits")
for i = 2, Physics:GetMaxCollisionGroups() do
	Physics:RegisterCollisionGroup(`g{i}`)
end
print(Physics:CollisionGroupsAreCollidable("Default", "g2"))
--> true
print(pcall(Physics.RegisterCollisionGroup, Physics, "more"))
--> false There can be at most 32 collision groups
print(pcall(Physics.UnregisterCollisionGroup, Physics, "Default"))
--> false A collision group's name cannot be empty or "Default"

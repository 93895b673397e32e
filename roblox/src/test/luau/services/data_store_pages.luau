local Stores = game:GetService("DataStoreService")
local board = Stores:GetOrderedDataStore("Wins")
for name, wins in { a = 5, b = 30, c = 10, d = 1 } do
	board:SetAsync(name, wins)
end
local pages = board:GetSortedAsync(false, 2, 2)
print(pages:GetCurrentPage()[1].key, pages:GetCurrentPage()[2].value, pages.IsFinished)
--> b 10 false
pages:AdvanceToNextPageAsync()
print(#pages:GetCurrentPage(), pages.IsFinished, pcall(pages.AdvanceToNextPageAsync, pages))
--> 1 true false No pages to advance to.
print(board:BatchGetAsync({ "a", "z" }).a.value, pcall(board.SetAsync, board, "a", 1.5))
--> 5 false 103: Can't allow double in DataStore: an ordered one holds integers.

local store = Stores:GetDataStore("Saves")
store:SetAsync("p1", "overwritten within the hour")
local version = store:SetAsync("p1", "kept")
store:SetAsync("p2", 2)
store:SetAsync("q", 3)
store:RemoveAsync("p1")
local versions = store:ListVersionsAsync("p1"):GetCurrentPage()
print(#versions, versions[2].IsDeleted, (store:GetVersionAsync("p1", version)))
--> 2 true kept
local keys = store:ListKeysAsync("p", 1)
print(keys:GetCurrentPage()[1].KeyName, store:ListKeysAsync("p", 1, keys.Cursor):GetCurrentPage()[1].KeyName)
--> p1 p2
local options = Instance.new("DataStoreOptions")
options.AllScopes = true
local everything = Stores:GetDataStore("Saves", "", options)
print(everything:ListKeysAsync("", 0, "", true):GetCurrentPage()[1].KeyName, (everything:GetAsync("global/q")))
--> global/p2 3
print(Stores:ListDataStoresAsync():GetCurrentPage()[1].DataStoreName)
--> Saves

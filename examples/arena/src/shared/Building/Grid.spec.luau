return function()
	local Grid = require(script.Parent.Grid)

	describe("Grid.snap", function()
		it("keeps a point that is on the grid", function()
			expect(Grid.snap(8)).to.equal(8)
		end)

		it("goes to the nearest line", function()
			expect(Grid.snap(7)).to.equal(8)
		end)
	end)
end

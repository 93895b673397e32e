--!strict
-- First in, first out.

export type Queue<T> = { items: { [number]: T }, first: number, last: number }

local Queue = {}

-- The checker cannot infer an item type from no arguments.
function Queue.new(): Queue<any>
	return { items = {}, first = 1, last = 0 }
end

function Queue.size<T>(queue: Queue<T>): number
	return queue.last - queue.first + 1
end

function Queue.push<T>(queue: Queue<T>, item: T)
	queue.last += 1
	queue.items[queue.last] = item
end

function Queue.pop<T>(queue: Queue<T>): T?
	if queue.first > queue.last then
		return nil
	end
	local item = queue.items[queue.first]
	queue.items[queue.first] = nil
	queue.first += 1
	return item
end

return Queue

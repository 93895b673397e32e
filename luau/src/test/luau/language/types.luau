type Pair<A, B = A> = { first: A, second: B }
type Callback<T...> = (T...) -> ...any
export type Shape = { read kind: "circle" | "square", [string]: number? } & { size: typeof(1) }
type function Same(t)
	error("a type function never runs")
	return t
end

local function swap<A, B>(pair: Pair<A, B>, ...: number): (B, A)
	return pair.second, pair.first
end
local object = {}
function object:echo<T>(value: T): T
	return value
end

print(swap({ first = 1, second = "two" }))
print(swap<<number, string>>({ first = 1, second = "two" }))
print(object:echo<<string>>("method"))
print(swap({ first = 1, second = 2 }) :: any)
local wrong: string = 5
local unevaluated: typeof(print("never")) = wrong :: never
for index: number, value: string in { "a" } do
	print(index, value, unevaluated)
end

local type, export, typeof = 1, 2, 3
print(type + export + typeof)

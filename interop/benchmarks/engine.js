import { compareEngines } from "../support/engine-table.js";

export const summary = "The engine's speed on Luau's benchmark programs, as a multiple of the reference's.";

export function run(options) {
  return compareEngines(["tests", "tests/shootout", "tests/sunspider", "tests/zefbench"], options);
}

import { compareEngines } from "../support/engine-table.js";

export const summary = "The same for Luau's micro tests.";

export function run(options) {
  return compareEngines(["micro_tests"], options);
}

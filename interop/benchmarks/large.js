import { compareEngines } from "../support/engine-table.js";

export const summary = "The same for large programs that stand for users' code. Do not tune on these.";

export function run(options) {
  return compareEngines(["tests/vibemark67"], options);
}

import { compareEngines } from "../support/engine-table.js";

export const summary = "The same for large programs that stand for users' code. Do not tune on these.";

// docs/performance.md says why each is left out.
const LEFT_OUT = /compiler-physics|git\.lua|sarcasm|stinky/;

export function run(options) {
  return compareEngines(["tests/vibemark67"], options, LEFT_OUT);
}

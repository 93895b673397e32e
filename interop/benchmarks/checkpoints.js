import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ms, printTable, ratio } from "../support/figures.js";
import { hasLune, withLune } from "../support/lune.js";

export const summary = "Luau's own benchmarks on Lune, with and without checkpoints. Needs $LUAU_CHECKOUT.";

const TARGET = 1.25;

// No program is set aside, which would add the time given to the host to that of the checkpoints.
const BUDGET_SECONDS = 60;

// The folders whose programs are single files in standard Luau.
const FOLDERS = [".", "shootout", "sunspider", "zefbench"];

// Stands for the programs' harness. Some time themselves, to leave their set-up out.
const harness = `
  seconds = 0
  local bench = {}
  function bench.runCode(test)
    local start = os.clock()
    seconds += test() or os.clock() - start
  end
  function require() return bench end
  function print() end
`;

// The server inserts checkpoints into a snippet's code, but not into a string that it loads.
const withCheckpoints = (program) => `${harness} ;(function(...) ${program}\nend)() return seconds`;
const without = (program) => `loadstring([=====[${withCheckpoints(program)}]=====])() return seconds`;

function programsIn(checkout) {
  const tests = join(checkout, "bench/tests");
  return FOLDERS.flatMap((folder) => readdirSync(join(tests, folder)).map((file) => join(folder, file)))
    .filter((name) => name.endsWith(".lua") && !name.endsWith("-classes.lua"))
    .map((name) => [name, readFileSync(join(tests, name), "utf8")]);
}

/** The best time of each form, which other load on the machine disturbs least. */
async function measure(server, program, quick) {
  const best = [Infinity, Infinity];
  const until = performance.now() + (quick ? 0 : 2000);
  for (let round = 0; round < (quick ? 1 : 5) || performance.now() < until; round++) {
    for (const form of round % 2 === 0 ? [0, 1] : [1, 0]) {
      const seconds = await server.run([without, withCheckpoints][form](program));
      assert.ok(seconds > 0, "a program must run its test");
      best[form] = Math.min(best[form], 1000 * seconds);
    }
  }
  return best;
}

export async function run({ quick }) {
  const checkout = process.env.LUAU_CHECKOUT;
  if (!checkout || !hasLune()) {
    console.log("\nSkipped: it needs Lune, and LUAU_CHECKOUT set to a checkout of luau-lang/luau.");
    return;
  }
  const rows = [];
  let product = 1;
  await withLune(async (server) => {
    for (const [name, program] of programsIn(checkout)) {
      const [plain, checked] = await measure(server, program, quick);
      rows.push([name, ms(plain), ms(checked), ratio(checked / plain)]);
      product *= checked / plain;
    }
  }, BUDGET_SECONDS);
  const mean = product ** (1 / rows.length);
  printTable(["Program, best time", "Without", "With", "Ratio"], rows);
  console.log(`\nGeometric mean of ${rows.length}: ${ratio(mean)} (target: under ${ratio(TARGET)}).`);
  if (!quick && mean >= TARGET) process.exitCode = 1;
}

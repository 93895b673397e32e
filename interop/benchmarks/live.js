import assert from "node:assert/strict";
import { median, ms, printTable, ratio, repeat, time } from "../support/figures.js";
import { hasLune, withLune } from "../support/lune.js";

export const summary = "A call through the bridge to Lune, beside the same call on the embedded client.";

let lastSnippet = 0;

async function callOnce(server, client) {
  const n = ++lastSnippet;
  const reply = await server.call("run-with-timeout", { client, code: `local t = { ${n}, 2 } return t[1] * t[2]` });
  assert.equal(reply.result, 2 * n);
}

/** The clients take turns in blocks, so that a change in the machine's load meets both. */
async function compare(server, { warmUp, blocks, calls }) {
  const samples = { embedded: [], lune: [] };
  for (const client in samples) await repeat(warmUp, () => callOnce(server, client));
  await repeat(blocks, async () => {
    for (const client in samples) {
      samples[client].push(...(await repeat(calls, () => time(() => callOnce(server, client)))));
    }
  });
  const [embedded, live] = [median(samples.embedded), median(samples.lune)];
  printTable(
    ["`run-with-timeout` on stdio", "Lune", "Embedded", "Ratio", "Target"],
    [["Median warm round trip", ms(live), ms(embedded), ratio(live / embedded), ratio(3)]],
  );
}

export async function run({ quick }) {
  if (!hasLune()) {
    console.log("\nSkipped: Lune is neither on PATH nor named by $LUNE.");
    return;
  }
  const size = quick ? { warmUp: 200, blocks: 1, calls: 200 } : { warmUp: 5000, blocks: 10, calls: 300 };
  await withLune((server) => compare(server, size));
}

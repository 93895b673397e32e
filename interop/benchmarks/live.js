import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../support/driver.js";
import { median, ms, printTable, ratio, repeat, time } from "../support/figures.js";
import { env, scratch, warden } from "../support/warden.js";

export const summary = "A call through the bridge to Lune, beside the same call on the embedded client.";

const lune = process.env.LUNE || "lune";
const settings = join(env.WARDEN_HOME, "bridge.properties");

let lastSnippet = 0;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** On a port of its own, so that it meets none of the user's servers or hosts. */
async function startLune() {
  mkdirSync(env.WARDEN_HOME, { recursive: true });
  writeFileSync(settings, `firstPort=${await freePort()}\nportCount=1\n`);
  const script = join(scratch, "connector.luau");
  writeFileSync(script, execFileSync(warden, ["connector", "lune"], { env }));
  return spawn(lune, ["run", script], { stdio: "ignore" });
}

async function awaitLune(server) {
  for (let tries = 0; !(await server.call("list-clients")).clients.some((c) => c.id === "lune"); tries++) {
    assert.ok(tries < 300, "Lune did not attach");
    await sleep(100);
  }
}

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
  if (spawnSync(lune, ["--version"]).error) {
    console.log("\nSkipped: Lune is neither on PATH nor named by $LUNE.");
    return;
  }
  const host = await startLune();
  try {
    await withServer(async (server) => {
      await awaitLune(server);
      await compare(server, quick ? { warmUp: 200, blocks: 1, calls: 200 } : { warmUp: 5000, blocks: 10, calls: 300 });
    });
  } finally {
    host.kill();
    rmSync(settings);
  }
}

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { HANDSHAKE, HttpDriver, STATELESS, withServer } from "../support/driver.js";
import { count, inParallel, mb, median, ms, printTable, ratio, repeat, time } from "../support/figures.js";
import { env, root, serve, warden } from "../support/warden.js";

export const summary = "The cost of a call, beside a do-nothing tool on the official TypeScript SDK.";

const FIRST_CALLS = 200;
const BURST = 3000;
const IN_FLIGHT = 100;
const WARM_UP_MS = 4000;

const ours = { command: warden, args: [], runsCode: true };
const yardstick = { command: process.execPath, args: [`${root}interop/support/do-nothing-server.js`] };

let lastSnippet = 0;

/** No two snippets are alike, so that no cache can stand in for the compiler. */
async function callOnce(server, runsCode) {
  const n = ++lastSnippet;
  const result = await server.run(`local t = { ${n}, 2 } return t[1] * t[2]`);
  assert.equal(result, runsCode ? 2 * n : undefined);
}

async function roundTrip(calls, call) {
  return median(await repeat(calls, () => time(call)));
}

/** One process, from its start to its end. */
function measure({ command, args, runsCode }, { warmUp, warm }) {
  const launch = performance.now();
  const steps = async (server) => {
    const call = () => callOnce(server, runsCode);
    await call();
    const figures = { start: performance.now() - launch };
    figures.first = await roundTrip(FIRST_CALLS, call);
    await repeat(warmUp, call);
    figures.warm = await roundTrip(warm, call);
    figures.burst = await time(() => inParallel(BURST, IN_FLIGHT, call));
    figures.memory = server.residentBytes();
    return figures;
  };
  return withServer(steps, command, args);
}

async function compareOnStdio(sizes) {
  // The first launches fill the file cache.
  for (const { command, args } of [ours, yardstick]) await withServer(() => {}, command, args);
  const rounds = await repeat(sizes.rounds, async (round) => {
    const figures = new Map();
    for (const server of round % 2 === 0 ? [ours, yardstick] : [yardstick, ours]) {
      figures.set(server, await measure(server, sizes));
    }
    return figures;
  });
  const row = (title, key, format, target) => {
    const [mine, theirs] = [ours, yardstick].map((s) => median(rounds.map((r) => r.get(s)[key])));
    return [title, format(mine), format(theirs), ratio(mine / theirs), ratio(target)];
  };
  printTable(
    [`\`run-with-timeout\` on stdio, median of ${sizes.rounds}`, "Warden", "Do-nothing", "Ratio", "Target"],
    [
      row("Process start to first result", "start", ms, 1.5),
      row(`Median round trip, first ${FIRST_CALLS} calls`, "first", ms, 2),
      row(`Median round trip, after ${count(sizes.warmUp)} more`, "warm", ms, 1.3),
      row(`${count(BURST)} calls, ${IN_FLIGHT} in flight`, "burst", ms, 1.7),
      row("Resident memory after all that", "memory", mb, 1.1),
    ],
  );
}

async function overHttp(version, { warmUp, warm }) {
  const server = await serve();
  const driver = await new HttpDriver(server, version).connect();
  const call = () => callOnce(driver, true);
  await repeat(warmUp, call);
  const figure = await roundTrip(warm, call);
  await server.stop();
  return [`Warm round trip over HTTP, ${version}`, ms(figure)];
}

async function commandLine(launches) {
  const launch = () => {
    assert.equal(String(execFileSync(warden, ["run", "-e", "print(1 + 1)"], { env })), "2\n");
  };
  return ["`./warden run -e 'print(1 + 1)'`", ms(await roundTrip(launches, launch))];
}

function memoryAroundWarmUp() {
  return withServer(async (server) => {
    await callOnce(server, true);
    const before = server.residentBytes();
    await sleep(WARM_UP_MS);
    return [mb(before), mb(server.residentBytes())];
  });
}

export async function run({ quick }) {
  const sizes = quick ? { rounds: 1, warmUp: 300, warm: 200 } : { rounds: 7, warmUp: 5000, warm: 2000 };
  await compareOnStdio(sizes);
  printTable(
    ["Other ways in", "Median"],
    [await overHttp(HANDSHAKE, sizes), await overHttp(STATELESS, sizes), await commandLine(3 * sizes.rounds)],
  );
  if (!quick) printTable(["Resident after one call", "After the engine's warm-up"], [await memoryAroundWarmUp()]);
}

import assert from "node:assert/strict";
import { withServer } from "../support/driver.js";
import { count, inParallel, mb, ms, printTable, repeat, time } from "../support/figures.js";

export const summary = "Many calls, jobs and threads: the time, and the live heap before and after.";

const IN_FLIGHT = 100;

/** Enough to fill the list of finished jobs, which is meant to grow up to its limit. */
const WARM_UP = 3000;

const call = async (server, n) => assert.equal(await server.run(`return ${n}`), n);

async function startAndCancel(server, n) {
  const code = `
    game:GetService("RunService").Heartbeat:Connect(function() end)
    task.delay(1000, print, ${n})
    task.wait(1000)`;
  const { jobId } = await server.call("run-deferred", { code });
  await server.call("cancel-job", { jobId });
}

/** Measures `work` on a fresh server, which `warmUp` has brought to its steady state. */
function measure(title, warmUp, work, check = () => {}) {
  return withServer(async (server) => {
    await inParallel(WARM_UP, IN_FLIGHT, (n) => warmUp(server, n));
    const before = server.heapBytes();
    const elapsed = await time(() => work(server));
    const after = server.heapBytes();
    await check(server);
    return [title, ms(elapsed), mb(before), mb(after), mb(after - before)];
  });
}

function waitingCalls(calls) {
  const wait = async (server, n) => assert.equal(await server.run(`task.wait(0.2) return ${n}`), n);
  return measure(`${count(calls)} calls that each wait 0.2 s, sent at once`, call, (server) =>
    inParallel(calls, calls, (n) => wait(server, n)),
  );
}

function repeated(times, what, step) {
  return measure(`${count(times)} ${what}, ${IN_FLIGHT} in flight`, step, (server) =>
    inParallel(times, IN_FLIGHT, (n) => step(server, n)),
  );
}

function sleepingThreads(threads) {
  const start = `
    local shared = getgenv()
    shared.woken = 0
    local function sleep() task.wait(5) shared.woken += 1 end
    for _ = 1, ${threads} do task.spawn(sleep) end`;
  const allWake = async (server) => {
    assert.equal(await server.run("return woken"), 0, "they woke before the heap was measured");
    await server.run(`repeat task.wait() until getgenv().woken == ${threads}`);
  };
  const title = `${count(threads)} threads in \`task.wait\`, which all wake later`;
  return measure(title, call, (server) => server.run(start), allWake);
}

/** Each leaves its syntax tree in the old generation, which no collection of the JVM's own would clear. */
function largeSources(calls) {
  const lines = "if x > 9 then x = x % 7 + 1 end\n".repeat(1_000_000 / 32);
  return withServer(async (server) => {
    const sizes = await repeat(calls, async (n) => {
      await server.run(`local x = ${n}\n${lines}`);
      return server.residentBytes();
    });
    console.log(`\n${count(calls)} calls of 1 MB of source, back to back: at most ${mb(Math.max(...sizes))} resident.`);
  });
}

export async function run({ quick }) {
  const scale = quick ? 0.05 : 1;
  printTable(
    ["Load", "Time", "Heap before", "Heap after", "Growth"],
    [
      await waitingCalls(2000 * scale),
      await repeated(200_000 * scale, "calls", call),
      await repeated(10_000 * scale, "jobs started and cancelled", startAndCancel),
      await sleepingThreads(100_000 * scale),
    ],
  );
  await largeSources(120 * scale);
}

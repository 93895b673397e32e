import assert from "node:assert/strict";
import { withServer } from "../support/driver.js";
import { median, ms, percentile, printTable, repeat, time } from "../support/figures.js";

export const summary = "How late a timeout reaches the host, and how soon the next call is answered.";

const TIMEOUT_MS = 100;
const SPIN = "while true do end";

const cases = {
  "A yield that never resumes": "coroutine.yield()",
  "`:Wait()` on a silent signal": "Instance.new('BindableEvent').Event:Wait()",
  "`while true do end`": SPIN,
  "Recursion without loops": "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(200)",
  "A loop in a coroutine": `coroutine.wrap(function() ${SPIN} end)()`,
  "A loop in a metamethod": `return setmetatable({}, { __index = function() ${SPIN} end }).x`,
  "A loop in a sort comparator": `table.sort({ 3, 2, 1 }, function() ${SPIN} end)`,
  "A loop in an `xpcall` handler": `xpcall(error, function() ${SPIN} end)`,
  "A backtracking pattern": "return (('a'):rep(100) .. '!b'):find(('a*'):rep(20) .. 'b$x')",
};

/** The next call comes while the job that timed out still runs. */
async function sample(server, code) {
  let reply;
  const waited = await time(async () => {
    reply = await server.call("run-with-timeout", { code, timeoutSec: TIMEOUT_MS / 1000 });
  });
  const next = await time(async () => assert.equal(await server.run("return 1"), 1));
  assert.ok(reply.timedOut, `it did not time out: ${code}`);
  assert.ok(waited >= TIMEOUT_MS, `it timed out early, after ${waited} ms: ${code}`);
  await server.call("cancel-job", { jobId: reply.jobId });
  return { late: waited - TIMEOUT_MS, next };
}

async function row(server, title, code, samples) {
  const taken = await repeat(samples, () => sample(server, code));
  const late = taken.map((one) => one.late);
  const next = taken.map((one) => one.next);
  const figures = [Math.min(...late), median(late), percentile(late, 0.99), Math.max(...late)];
  return [title, ...[...figures, median(next), percentile(next, 0.99)].map(ms)];
}

/** Runs `work` while another client fills its memory to the limit, over and over. */
async function besideMemoryBombs(server, work) {
  await server.call("create-client", { name: "hog" });
  const code = "local all = {} while true do all[#all + 1] = { #all } end";
  const bomb = () => server.call("run-with-timeout", { code, client: "hog", timeoutSec: 59 });
  let done = false;
  const bombs = async () => {
    while (!done) await assert.rejects(bomb(), /not enough memory/);
  };
  return (await Promise.all([work().finally(() => (done = true)), bombs()]))[0];
}

export function run({ quick }) {
  const samples = quick ? 3 : 100;
  return withServer(async (server) => {
    await server.run("return");
    const rows = [];
    for (const [title, code] of Object.entries(cases)) {
      rows.push(await row(server, title, code, samples));
    }
    const title = "`while true do end`, while another client fills its memory";
    rows.push(await besideMemoryBombs(server, () => row(server, title, SPIN, samples)));
    const figures = ["Late: min", "median", "p99", "max", "Then `return 1`: median", "p99"];
    printTable([`${samples} timeouts of ${TIMEOUT_MS} ms each`, ...figures], rows);
  });
}

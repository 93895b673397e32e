import assert from "node:assert/strict";
import { withServer } from "../support/driver.js";
import { count, inParallel, median, ms, printTable, ratio, repeat, time } from "../support/figures.js";

export const summary = "Each tool on small and large inputs. Linear cost grows 10x from a tenth to full.";

let serial = 0;
const patient = (code) => ({ code, timeoutSec: 59 });
const jobOf = async (server, code) => (await server.call("run-with-timeout", patient(code))).jobId;
const fill = (text, bytes) => text.repeat(Math.ceil(bytes / text.length));
const source = (bytes) => `local x = ${++serial}\n${fill("if x > 9 then x = x % 7 + 1 end\n", bytes)}`;
const printing = (lines) => `for i = 1, ${lines} do print("line", i) end`;
const sleeper = { code: "task.wait(1000)" };

// `prepare` sets a client up at a size. Each of `tools` gives the arguments of the call that is
// timed, and may do more untimed work to get them.
const inputs = [
  {
    unit: "bytes of source",
    full: 1_000_000,
    tools: {
      "run-with-timeout": (_, size) => patient(source(size)),
      "run-deferred": (_, size) => ({ code: source(size) }),
      "assert-state": (_, size) => ({
        assertions: [{ expr: `(function() ${source(size)} return true end)()` }],
      }),
    },
  },
  {
    unit: "table entries",
    full: 1_000_000,
    prepare: (server, size) =>
      server.run(`
        local t = {}
        for i = 1, ${size} do t[if i % 2 == 0 then i // 2 else "key" .. i] = i end
        getgenv().big, getgenv().copy = t, table.clone(t)`),
    tools: {
      "run-with-timeout": () => patient("return big"),
      "get-job": async (server) => ({ jobId: await jobOf(server, "return big") }),
      "assert-state": () => ({ assertions: [{ expr: "big", equals: "copy" }], withinSec: 59 }),
      "reset-client": () => ({}),
    },
  },
  {
    unit: "output lines",
    full: 100_000,
    tools: {
      "run-with-timeout": (_, size) => patient(printing(size)),
      "get-job": async (server, size) => ({ jobId: await jobOf(server, printing(size)) }),
    },
  },
  {
    unit: "live jobs",
    full: 10_000,
    async prepare(server, size) {
      await inParallel(size, 100, () => server.call("run-deferred", sleeper));
      await server.run("return");
    },
    tools: {
      "run-with-timeout": () => patient("return 1"),
      "run-deferred": () => ({ code: "return 1" }),
      "get-job": async (server) => ({ jobId: (await server.call("list-jobs")).jobs[0].jobId }),
      "list-jobs": () => ({}),
      "cancel-job": async (server) => ({ jobId: (await server.call("run-deferred", sleeper)).jobId }),
      "assert-state": () => ({ assertions: [{ expr: "true" }] }),
      "tool-schema": () => ({}),
      "list-clients": () => ({}),
      "select-client": () => ({ client: "embedded" }),
      "create-client": () => ({}),
      "reset-client": () => ({}),
    },
  },
];

/** The time of one call of each tool. The tools come in an order that leaves a reset to the last. */
async function timeTools(server, { prepare, tools }, size) {
  await server.call("reset-client");
  await prepare?.(server, size);
  const times = {};
  for (const [tool, argumentsFor] of Object.entries(tools)) {
    const args = await argumentsFor(server, size);
    let reply;
    times[tool] = await time(async () => (reply = await server.call(tool, args)));
    assert.ok(!reply.timedOut && reply.passed !== false, `${tool}: ${JSON.stringify(reply)}`);
    // Whatever the call left to its client must not be charged to the next.
    await server.run("return");
  }
  return times;
}

async function measure(server, input, full, rounds) {
  const sizes = [Math.ceil(full / 10_000), full / 10, full];
  const round = () => repeat(sizes.length, (i) => timeTools(server, input, sizes[i]));
  await round();
  const samples = await repeat(rounds, round);
  const rows = Object.keys(input.tools).map((tool) => {
    const times = sizes.map((_, i) => median(samples.map((sample) => sample[i][tool])));
    return [`\`${tool}\``, ...times.map(ms), ratio(times[2] / times[1])];
  });
  printTable([`By ${input.unit}, median of ${rounds}`, ...sizes.map(count), "Growth"], rows);
}

export async function run({ quick }) {
  const { tools } = await withServer((server) => server.request("tools/list"));
  const untimed = tools.filter(({ name }) => !inputs.some((input) => name in input.tools));
  assert.deepEqual(untimed.map(({ name }) => name), [], "every tool must be timed");
  for (const input of inputs) {
    const full = quick ? input.full / 10 : input.full;
    await withServer((server) => measure(server, input, full, quick ? 1 : 9));
  }
}

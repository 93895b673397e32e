// What the soak's agents do. Each step has a number of its own, so a reply to another is noticed.
import assert from "node:assert/strict";

const PATIENCE_SEC = 30;

const request = (id, args) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name: "run-with-timeout", arguments: { timeoutSec: PATIENCE_SEC, ...args } },
});

/** Unlike `call`, it gives a reply that is an error. */
async function run(agent, n, args) {
  const response = await agent.exchange(request(`step-${n}`, args));
  assert.equal(response.id, `step-${n}`);
  assert.ok(response.result, JSON.stringify(response));
  return response.result.structuredContent;
}

const expect = (reply, holds) => assert.ok(holds, `wrong reply: ${JSON.stringify(reply)}`);

async function eventually(agent, client, expr) {
  const reply = await agent.call("assert-state", { client, assertions: [{ expr }], withinSec: PATIENCE_SEC });
  expect({ expr, ...reply }, reply.passed);
}

async function expectJob(agent, jobId, state, result) {
  const job = await agent.call("get-job", { jobId, waitSec: PATIENCE_SEC });
  expect(job, job.state === state && job.result === result);
}

async function normal(agent, client, n) {
  const reply = await run(agent, n, { client, code: `print("line", ${n}) task.wait() return ${n} * 2` });
  expect(reply, reply.result === 2 * n && reply.output?.length === 1 && reply.output[0].text === `line\t${n}`);
}

async function failure(agent, client, n) {
  const reply = await run(agent, n, { client, code: `error("failure ${n}", 0)` });
  expect(reply, reply.error === `failure ${n}`);
}

/** On a crowded client a snippet may not start by its deadline, and is then withdrawn. */
async function timeout(agent, client, n) {
  const reply = await run(agent, n, { client, code: `task.wait(0.5) return ${n}`, timeoutSec: 0.1 });
  // A machine that stalls can let the snippet end before the watchdog replies.
  expect(reply, reply.timedOut || reply.result === n);
  if (reply.started !== false) await expectJob(agent, reply.jobId, "completed", n);
}

async function endlessLoop(agent, client, n) {
  const reply = await run(agent, n, { client, code: "while true do end", timeoutSec: 0.1, onTimeout: "kill" });
  expect(reply, reply.timedOut);
  await expectJob(agent, reply.jobId, "cancelled");
}

async function memoryBomb(agent, client, n) {
  const code = `local t = {} for i = 1, math.huge do t[i] = table.create(1000, i) end`;
  const reply = await run(agent, n, { client, code });
  expect(reply, reply.error?.includes("not enough memory"));
}

async function cancelJob(agent, client, n) {
  const code = `task.delay(1000, print, ${n}) while true do task.wait() end`;
  const { jobId } = await agent.call("run-deferred", { client, code });
  await agent.call("cancel-job", { jobId });
  await expectJob(agent, jobId, "cancelled");
}

/** Gives a waiting call up by `abandon`, after which `outcome` must come to hold. */
async function abandonCall(agent, client, n, abandon, outcome) {
  const state = `getgenv().step${n}`;
  const code = `
    local state = { thread = coroutine.running() }
    ${state} = state
    repeat task.wait() until state.released
    state.finished = true`;
  const link = new AbortController();
  const id = `waiting-${n}`;
  const given = agent.exchange(request(id, { client, code, timeoutSec: 59 }), link.signal).catch(() => {});
  await eventually(agent, client, state);
  await abandon({ id, link, state });
  await given;
  await eventually(agent, client, outcome(state));
  const reply = await run(agent, n, { client, code: `${state} = nil return ${n}` });
  expect(reply, reply.result === n);
}

const stopped = (state) => `coroutine.status(${state}.thread) == "dead" and not ${state}.finished`;

function cancelCall(agent, client, n) {
  return abandonCall(agent, client, n, ({ id }) => agent.notify("notifications/cancelled", { requestId: id }), stopped);
}

function dropStateless(agent, client, n) {
  return abandonCall(agent, client, n, ({ link }) => link.abort(), stopped);
}

function dropInSession(agent, client, n) {
  const drop = ({ link, state }) => {
    link.abort();
    return run(agent, n, { client, code: `task.wait(1) ${state}.released = true` });
  };
  return abandonCall(agent, client, n, drop, (state) => `${state}.finished`);
}

/** The steps that fit, each as often as it should be drawn. Lune has no memory limit. */
export function stepsFor({ hasSession, isLive }) {
  return [
    ...Array(20).fill(normal),
    failure,
    timeout,
    endlessLoop,
    cancelJob,
    ...(isLive ? [] : [memoryBomb]),
    ...(hasSession ? [cancelCall, dropInSession] : [dropStateless]),
  ];
}

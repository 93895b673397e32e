import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { HANDSHAKE, HttpDriver, STATELESS } from "../support/driver.js";
import { count, inParallel, mb, printTable, repeat } from "../support/figures.js";
import { heapBytes, threadNames } from "../support/jvm.js";
import { withRelayedLune } from "../support/relayed-lune.js";
import { stepsFor } from "../support/soak-steps.js";
import { serve } from "../support/warden.js";

export const summary = "20 minutes of 8 agents over HTTP on 16 clients and Lune, with every reply checked.";
export const onlyByName = true;

const AGENTS = 8;
const CLIENTS = 16;
const LUNE_SHARE = 0.15;
const BETWEEN_CUTS_MS = 3000;
const LOST_AFTER_MS = 120_000;

/** As many as the server keeps, since that list is meant to grow up to its limit. */
const FINISHED_JOBS = 1000;

const pick = (items) => items[randomInt(items.length)];

/** While Lune's link is down a call is refused, with nothing run, and an agent would try again. */
class Agent extends HttpDriver {
  async exchange(request, signal) {
    for (let tries = 0; ; tries++) {
      const response = await super.exchange(request, signal);
      const error = response.result?.structuredContent?.error;
      if (tries === 200 || !error?.includes("is down. Nothing ran.")) return response;
      await sleep(50);
    }
  }
}

function unlessLost(work) {
  let timer;
  const lost = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("a reply was lost")), LOST_AFTER_MS);
  });
  return Promise.race([work, lost]).finally(() => clearTimeout(timer));
}

class Soak {
  tally = new Map();
  faults = [];
  cuts = 0;
  #lastStep = 0;

  constructor(agents, clients, cutLink) {
    Object.assign(this, { agents, clients, cutLink });
  }

  async runFor(seconds) {
    const end = performance.now() + 1000 * seconds;
    const cutter = setInterval(() => (this.cuts += this.cutLink()), BETWEEN_CUTS_MS);
    const work = async (agent) => {
      while (performance.now() < end && this.faults.length < 10) await this.#step(agent);
    };
    await Promise.all(this.agents.map(work));
    clearInterval(cutter);
  }

  async #step({ driver, hasSession }) {
    const isLive = Math.random() < LUNE_SHARE;
    const client = isLive ? "lune" : pick(this.clients);
    const step = pick(stepsFor({ hasSession, isLive }));
    const counts = this.tally.get(step.name) ?? [0, 0];
    counts[Number(isLive)]++;
    this.tally.set(step.name, counts);
    await unlessLost(step(driver, client, ++this.#lastStep)).catch((fault) => {
      this.faults.push(`${step.name} on ${client}: ${fault.message}`);
    });
  }
}

async function soak(server, agents, cutLink, { warmUpSec, seconds }) {
  const { driver } = agents[0];
  const clients = await repeat(CLIENTS - 1, async (i) => {
    await driver.call("create-client", { name: `soak-${i}` });
    return `soak-${i}`;
  });
  const load = new Soak(agents, ["embedded", ...clients], cutLink);
  const measure = (when) => [when, mb(heapBytes(server.pid)), count(threadNames(server.pid).length)];

  await inParallel(FINISHED_JOBS, AGENTS, (n) => driver.run(`return ${n}`));
  await load.runFor(warmUpSec);
  const start = measure(`Start, after ${warmUpSec} s of warm-up`);
  await load.runFor(seconds);
  const end = measure(`End, ${count(seconds)} s later`);

  printTable(["Step", "Embedded", "Lune"], [...load.tally].sort().map(([name, counts]) => [name, ...counts.map(count)]));
  printTable(["Server", "Live heap", "Threads"], [start, end]);
  console.log(`\nLune's link was cut ${count(load.cuts)} times. Lost or wrong replies: ${load.faults.length}.`);
  assert.equal(load.faults.length, 0, load.faults.join("\n"));
  const { jobs } = await driver.call("list-jobs");
  assert.deepEqual(jobs.filter((job) => job.live), [], "jobs were left alive");
}

export async function run({ quick }) {
  const server = await serve(0, ["--max-memory", "64M"]);
  let complaints;
  try {
    const agents = await repeat(AGENTS, async (i) => {
      const hasSession = i % 2 === 0;
      return { hasSession, driver: await new Agent(server, hasSession ? HANDSHAKE : STATELESS).connect() };
    });
    const length = quick ? { warmUpSec: 8, seconds: 30 } : { warmUpSec: 60, seconds: 1200 };
    await withRelayedLune(agents[0].driver, (cutLink) => soak(server, agents, cutLink, length));
  } finally {
    // What follows the greeting is a complaint.
    complaints = (await server.stop()).replace(/^.*--print-token\)"\n/s, "");
    process.stderr.write(complaints);
  }
  assert.equal(complaints, "", "the server wrote to stderr");
}

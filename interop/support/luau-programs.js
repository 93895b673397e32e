// Times the programs in a Luau checkout's bench folder, on our engine and on the reference.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "./driver.js";
import { env, root, scratch, warden } from "./warden.js";

const SLOWEST_DROPPED = 4;
// A first run is one in a server that has started, and has had a moment to itself.
const SETTLING_MS = 3000;
const copy = join(scratch, "bench");

/** The programs in `folders`, from a copy that has our harness. Those that need classes are left out. */
export function programsIn(checkout, folders) {
  if (!existsSync(copy)) {
    cpSync(join(checkout, "bench"), copy, { recursive: true });
    copyFileSync(`${root}interop/support/bench_support.lua`, join(copy, "bench_support.lua"));
  }
  return folders.flatMap((folder) =>
    readdirSync(join(copy, folder))
      .filter((file) => /\.luau?$/.test(file))
      .sort()
      .map((file) => join(folder, file))
      .filter((path) => !/^\s*(open )?class \w+( extends \w+)?$/m.test(readFileSync(join(copy, path), "utf8"))),
  );
}

/** Runs one program on the reference's CLI. Gives its peak memory, and each test's times by title. */
export async function timeOnReference([command, ...args], program) {
  const child = spawn(command, [...args, `./${program}`], { cwd: copy, env, stdio: ["ignore", "pipe", "pipe"] });
  let peakBytes = NaN;
  const watch = setInterval(() => (peakBytes = peakOf(child.pid) || peakBytes), 20);
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  clearInterval(watch);
  if (status !== 0) throw new Error(`${command} failed on ${program}: ${errors}`);
  return { tests: testsIn(output), peakBytes };
}

/** The same, as the first call of a new server. */
export function timeOnServer(program) {
  const steps = async (server) => {
    await sleep(SETTLING_MS);
    await server.run(asSnippet(program));
    return { tests: testsIn(await server.run('return table.concat(timed, "\\n")')), peakBytes: peakOf(server.pid) };
  };
  return withServer(steps, warden, ["--plain", "--no-journal", "--project", copy]);
}

/** A snippet's paths start from the project's folder, and the program's from its own. */
function asSnippet(program) {
  const folder = JSON.stringify(`./${dirname(program)}/`);
  const require = `local fromRoot = require local function require(path) return fromRoot(${folder} .. path) end`;
  return `getgenv().timed = {} ${require} ${readFileSync(join(copy, program), "utf8")}`;
}

function testsIn(output) {
  const tests = new Map();
  for (const [, title, list] of output.matchAll(/^timed\t(.*)\t(.*)$/gm)) {
    const times = list.split(" ").map((seconds) => 1000 * seconds);
    const kept = times.toSorted((a, b) => a - b).slice(0, -SLOWEST_DROPPED);
    tests.set(title, { first: times[0], warm: kept.reduce((a, b) => a + b) / kept.length });
  }
  assert.notEqual(tests.size, 0);
  return tests;
}

/** Only Linux tells, and only while the process lives. */
function peakOf(pid) {
  try {
    return 1024 * readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  } catch {
    return NaN;
  }
}

// Runs the benchmarks. Each is a file in benchmarks/ that exports `summary` and `run({ quick })`.
// One that also exports `onlyByName` is left out of a run of all.
import { readdirSync, readFileSync } from "node:fs";
import os from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";

const folder = new URL("benchmarks/", import.meta.url);
const benchmarks = new Map();
for (const file of readdirSync(folder).sort()) {
  benchmarks.set(basename(file, ".js"), await import(new URL(file, folder)));
}

const usage = [
  "Usage: ./bench [--quick] [NAME...]",
  "Runs the named benchmarks, or all but soak. --quick takes few samples, only to show that they work.",
  ...[...benchmarks].map(([name, { summary }]) => `  ${name.padEnd(10)} ${summary}`),
].join("\n");

const { values, positionals } = parseArgs({ strict: false });
const { quick = false, help, ...unknownOptions } = values;
const unknown = [...Object.keys(unknownOptions), ...positionals.filter((n) => !benchmarks.has(n))];
if (help) {
  console.log(usage);
} else if (unknown.length > 0) {
  console.error(`bench: "${unknown[0]}" is no option or benchmark.\n${usage}`);
  process.exitCode = 2;
} else {
  console.log(describeMachine());
  if (quick) console.log("\nA quick run: too few samples to quote.");
  const usual = [...benchmarks.keys()].filter((name) => !benchmarks.get(name).onlyByName);
  for (const name of positionals.length > 0 ? positionals : usual) {
    console.log(`\n## ${name}\n\n${benchmarks.get(name).summary}`);
    await benchmarks.get(name).run({ quick });
  }
}

function describeMachine() {
  const release = readFileSync(join(process.env.JAVA_HOME, "release"), "utf8");
  return [
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}`,
    `${Math.round(os.totalmem() / 2 ** 30)} GiB`,
    `${os.type()} ${os.machine()}`,
    `JDK ${release.match(/JAVA_VERSION="(.*)"/)[1]}`,
    `Node.js ${process.versions.node}`,
    `load average ${os.loadavg()[0].toFixed(1)} at the start.`,
  ].join(", ");
}

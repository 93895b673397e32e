// Figures of a running JVM.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const jcmd = (pid, command) => String(execFileSync(join(process.env.JAVA_HOME, "bin/jcmd"), [pid, command]));

/** Its live objects, after a full collection. Gaps that the collector pads count as objects there. */
export function heapBytes(pid) {
  const histogram = jcmd(pid, "GC.class_histogram");
  const sum = (rows) => [...histogram.matchAll(rows)].reduce((bytes, row) => bytes + Number(row[1]), 0);
  return sum(/^Total +\d+ +(\d+)/gm) - sum(/(\d+) +\S*jdk\.internal\.vm\.Filler/g);
}

/** The names of its Java threads. */
export const threadNames = (pid) => [...jcmd(pid, "Thread.print").matchAll(/^"(.*)" #\d/gm)].map((m) => m[1]);

import { join } from "node:path";
import { geometricMean, mb, ms, printTable, ratio } from "./figures.js";
import { programsIn, timeOnReference, timeOnServer } from "./luau-programs.js";

/** Prints our speed, and that of the reference's native code, as multiples of its interpreter's. */
export async function compareEngines(folders, { quick }, leftOut) {
  const { LUAU_CHECKOUT: checkout, PROGRAMS: only } = process.env;
  if (!checkout) {
    console.log("\nSkipped: it needs LUAU_CHECKOUT set to a checkout of luau-lang/luau, with its CLI in build/.");
    return;
  }
  const reference = [join(checkout, "build/luau"), "-O2"];
  const programs = programsIn(checkout, folders).filter(
    (path) => new RegExp(only ?? "").test(path) && !leftOut?.test(path),
  );
  const rows = [];
  for (const program of quick ? programs.slice(0, 2) : programs) {
    const interpreter = await timeOnReference(reference, program);
    const mine = await timeOnServer(program);
    const native = await timeOnReference([...reference, "--codegen"], program);
    for (const [title, { first, warm }] of interpreter.tests) {
      const timed = mine.tests.get(title);
      const speeds = [warm / timed.warm, first / timed.first, warm / native.tests.get(title).warm];
      rows.push({ title, warm, speeds, peaks: [mine.peakBytes, interpreter.peakBytes] });
    }
  }
  const means = [0, 1, 2].map((column) => geometricMean(rows.map((row) => row.speeds[column])));
  const peak = (bytes) => (bytes ? mb(bytes) : "");
  printTable(
    ["Program", "`luau -O2`", "Warden, warm", "Warden, first run", "`--codegen`", "Warden's memory", "`luau`'s"],
    [
      ...rows.map((row) => [row.title, ms(row.warm), ...row.speeds.map(ratio), ...row.peaks.map(peak)]),
      [`Geometric mean of ${rows.length}`, "", ...means.map(ratio), "", ""],
    ],
  );
}

/** Runs `work`, and gives how long it took in milliseconds. */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The results of `count` runs of `work`, one after another. */
export async function repeat(count, work) {
  const results = [];
  for (let i = 0; i < count; i++) results.push(await work(i));
  return results;
}

/** Runs `work` `count` times, with up to `width` runs in flight. */
export async function inParallel(count, width, work) {
  let started = 0;
  const lane = async () => {
    while (started < count) await work(started++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** By nearest rank, so it is always one of the samples. */
export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

export function geometricMean(samples) {
  return Math.exp(samples.reduce((sum, sample) => sum + Math.log(sample), 0) / samples.length);
}

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
export const count = (value) => value.toLocaleString("en-US");
export const ms = (value) => `${threeDigits.format(value)} ms`;
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const ratio = (value) => `${value.toFixed(2)}x`;

/** Prints a Markdown table whose first column is text, and whose others are figures. */
export function printTable(header, rows) {
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  console.log(["", ...[header, rule, ...rows].map((row) => `| ${row.join(" | ")} |`)].join("\n"));
}

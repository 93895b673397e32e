import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withServer } from "../support/driver.js";
import { count, median, ms, printTable, ratio, repeat, time } from "../support/figures.js";
import { scratch, warden } from "../support/warden.js";

export const summary = "Virtual time, a large Rojo project, and many instances.";

const MODULES = 2000;
const PER_FOLDER = 20;
const INSTANCES = [10_000, 100_000];

const EACH_MODULE = (body) => `
  local modules = 0
  for _, module in game.ReplicatedStorage:GetDescendants() do
    if module:IsA("ModuleScript") then modules += 1 ${body} end
  end
  return modules`;

const churn = (instances) => `
  local folder = Instance.new("Folder", workspace)
  for i = 1, ${instances} do Instance.new("Part", folder).Name = "Part" .. i end
  for _, part in folder:GetChildren() do part:Destroy() end
  folder:Destroy()`;

function writeProject() {
  const folder = join(scratch, "large");
  for (let i = 0; i < MODULES; i++) {
    const parent = join(folder, "src", `Folder${Math.floor(i / PER_FOLDER)}`);
    mkdirSync(parent, { recursive: true });
    writeFileSync(join(parent, `Module${i}.luau`), `return { id = ${i} }\n`);
  }
  const tree = { $className: "DataModel", ReplicatedStorage: { $path: "src" } };
  writeFileSync(join(folder, "default.project.json"), JSON.stringify({ name: "large", tree }));
  return folder;
}

/** The median time of a snippet, after as many runs again to warm up. */
async function timeWarm(server, code, runs) {
  const samples = await repeat(2 * runs, () => time(() => server.run(code)));
  return median(samples.slice(runs));
}

async function withoutProject(server, calls) {
  const hour = await time(() => server.run("task.wait(3600)"));
  const call = await timeWarm(server, "return 1", calls);
  const [few, many] = await repeat(2, (i) => timeWarm(server, churn(INSTANCES[i]), 3));
  return { hour, call, few, many };
}

async function withProject(server, calls) {
  const unused = await timeWarm(server, "return 1", calls);
  const mount = await time(async () => assert.equal(await server.run(EACH_MODULE("")), MODULES));
  const mounted = await timeWarm(server, "return 1", calls);
  await server.run(EACH_MODULE("require(module)"));
  return { unused, mount, mounted, loaded: await timeWarm(server, "return 1", calls) };
}

export async function run({ quick }) {
  const [servers, calls] = quick ? [1, 100] : [5, 500];
  const project = writeProject();
  const samples = await repeat(servers, async () => ({
    ...(await withServer((server) => withoutProject(server, calls), warden, ["--clock=virtual"])),
    ...(await withServer((server) => withProject(server, calls), warden, ["--project", project])),
  }));
  const of = (key) => median(samples.map((sample) => sample[key]));
  const extra = (key) => ms(of(key) - of("call"));
  printTable(
    [`Median of ${servers} servers`, "Time", "Goal"],
    [
      ["`task.wait(3600)` on the virtual clock, as the first call", ms(of("hour")), "50 ms"],
      [`Mounting ${count(MODULES)} modules`, ms(of("mount")), "1,000 ms"],
      ["`return 1` without a project", ms(of("call")), ""],
      ["`return 1` with a project that no job has used", ms(of("unused")), "the same"],
      ["What a call costs more, with no module loaded", extra("mounted"), "5 ms"],
      ["What a call costs more, with all loaded", extra("loaded"), "5 ms"],
      [`Creating and destroying ${count(INSTANCES[0])} parts`, ms(of("few")), ""],
      [`Creating and destroying ${count(INSTANCES[1])} parts`, ms(of("many")), ""],
      ["Growth from the one to the other", ratio(of("many") / of("few")), "10x"],
    ],
  );
}

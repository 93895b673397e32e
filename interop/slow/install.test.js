// The ways to get the server, each from a clone of the last commit. scripts/check-install runs these.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { assertServesBothRunTools, newUser } from "../support/hosts.js";
import { env, root, scratch } from "../support/warden.js";

const clone = join(scratch, "my projects", "luau warden");
const launcher = join(clone, "warden");

/** Gives stdout and stderr. A failure throws. */
function run(command, args, environment = env) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: scratch, env: environment, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return [stdout, stderr];
}

before(() => execFileSync("git", ["clone", "--quiet", pathToFileURL(root).href, clone]));

describe("a clone in a path with a space", () => {
  it("records no build, and leaves only an idle lock file, when a build is killed", async () => {
    const build = spawn(launcher, { env, detached: true });
    await once(build.stderr, "data");
    process.kill(-build.pid, "SIGKILL");
    await once(build, "close");
    assert.ok(fs.existsSync(join(clone, "target/builds/lock")));
    assert.ok(!fs.existsSync(join(clone, "target/builds/current")));
  });

  it("serves two first launches at once from one build", async (t) => {
    await Promise.all([1, 2].map(() => assertServesBothRunTools(t, { command: launcher })));
    const builds = fs.readdirSync(join(clone, "target/builds")).filter((name) => name.startsWith("build-"));
    assert.equal(builds.length, 1);
  });

  it("has a jar that serves alone, with no flags", async (t) => {
    const build = fs.readFileSync(join(clone, "target/builds/current"), "utf8").trim();
    const jar = join(scratch, "a copy.jar");
    fs.copyFileSync(join(clone, "target/builds", build, "luau-warden.jar"), jar);
    await assertServesBothRunTools(t, { command: join(env.JAVA_HOME, "bin/java"), args: ["-jar", jar] });
  });

  it("has batch files with the line ends that cmd needs", () => {
    for (const file of ["warden.cmd", "scripts/launch.cmd"]) {
      assert.doesNotMatch(fs.readFileSync(join(clone, file), "utf8"), /[^\r]\n/);
    }
  });
});

describe("the archive, on a PATH without Java", () => {
  const unpacked = join(scratch, "my tools");
  const command = join(unpacked, "luau-warden/warden");
  const user = { ...newUser, PATH: join(scratch, "bin"), JAVA_HOME: join(scratch, "nowhere") };
  const fromCache = { ...user, WARDEN_JAVA_OPTS: "-XX:AOTMode=on" };

  before(() => {
    const archive = run(join(clone, "scripts/archive"), [])[0].trim();
    [unpacked, user.PATH].forEach((folder) => fs.mkdirSync(folder));
    run("tar", ["-xzf", archive, "-C", unpacked]);
    for (const tool of ["env", "readlink"]) {
      fs.symlinkSync(run("sh", ["-c", `command -v ${tool}`])[0].trim(), join(user.PATH, tool));
    }
    fs.rmSync(clone, { recursive: true });
  });

  it("serves two first launches at once", async (t) => {
    await Promise.all([1, 2].map(() => assertServesBothRunTools(t, { command, env: user })));
  });

  it("then starts silently, from its AOT cache", () => {
    assert.deepEqual(run(command, ["run", "-e", "print(1 + 1)"], fromCache), ["2\n", ""]);
  });

  it("installs an entry that serves", async (t) => {
    run(command, ["install", "codex"], user);
    run(command, ["install", "cursor"], user);
    const entry = JSON.parse(fs.readFileSync(join(user.HOME, ".cursor/mcp.json"))).mcpServers["luau-warden"];
    assert.deepEqual([entry.command, entry.env.JAVA_HOME], [fs.realpathSync(command), undefined]);
    await assertServesBothRunTools(t, { ...entry, env: { PATH: user.PATH, ...entry.env } });
  });

  it("passes the doctor's checks, with its plugin and its example", () => {
    run(command, ["install", "studio", "--dir", "plugins"], user);
    const project = join(unpacked, "luau-warden/examples/arena");
    const [report] = run(command, ["doctor", "--plugin-dir", "plugins", "--project", project], user);
    assert.match(report, /my tools\/luau-warden\/runtime/);
  });

  it("has the modules that HTTP needs", async (t) => {
    const server = spawn(command, ["serve", "--port", "0"], { env: user });
    t.after(() => server.kill());
    const [url] = String(await once(server.stderr, "data")).match(/http:\S+/);
    assert.equal((await fetch(url, { method: "POST" })).status, 401);
  });

  it("keeps its cache when it is moved", () => {
    const moved = join(scratch, "moved");
    fs.renameSync(join(unpacked, "luau-warden"), moved);
    assert.deepEqual(run(join(moved, "warden"), ["run", "-e", "print(1)"], fromCache), ["1\n", ""]);
  });
});

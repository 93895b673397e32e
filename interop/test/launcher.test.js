import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { before, describe, it } from "node:test";
import { env as baseEnv, root, scratch as folder } from "../support/warden.js";

function run(command, args, { input = "", env = {} } = {}) {
  return new Promise((resolve) => {
    const options = { cwd: folder, env: { ...baseEnv, LC_ALL: "C", ...env } };
    const child = execFile(command, args, options, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
    child.stdin.end(input);
  });
}

// The steps build on each other, since each build takes some seconds.
describe("a fresh copy, in an awkward path and reached through a link", () => {
  const copy = join(folder, "my prøjects", "luau warden");
  const link = join(folder, "link");
  const source = join(copy, "server/src/main/java/warden/server/transport/ServerInfo.java");

  before(() => {
    const filter = (path) => !/(^|\/)(target|node_modules|\.git|test)$/.test(path.slice(root.length));
    fs.cpSync(root, copy, { recursive: true, filter });
    fs.symlinkSync(join(copy, "warden"), link);
  });

  it("builds once for two first launches, and leaves stdin and stdout alone", async () => {
    const launches = await Promise.all(
      [1, 2].map((n) => run(link, ["run", "-"], { input: `print(${n})` })),
    );
    const messages = launches.map(({ err }) => err).join("");
    assert.deepEqual(
      launches.map(({ out }) => out),
      ["1\n", "2\n"],
      messages,
    );
    assert.equal(messages.match(/building/g).length, 1);
  });

  it("then starts silently, from its AOT cache", async () => {
    const env = { WARDEN_JAVA_OPTS: "-XX:AOTMode=on" };
    const ran = await run(link, ["run", "-e", "print(1 + 1)"], { env });
    assert.deepEqual(ran, { status: 0, out: "2\n", err: "" });
  });

  it("takes accents in code and file names under the C locale", async () => {
    fs.writeFileSync(join(folder, "é b.luau"), "error('ü')");
    assert.match((await run(link, ["run", "é b.luau"])).err, /^é b\.luau:1: ü/);
    assert.equal((await run(link, ["run", "-e", "print('é', #'é')"])).out, "é\t2\n");
  });

  it("runs without a damaged cache, and keeps the JVM's complaints off stdout", async () => {
    const builds = join(copy, "target/builds");
    const cache = fs.readdirSync(builds, { recursive: true }).find((name) => name.endsWith(".aot"));
    fs.truncateSync(join(builds, cache), 10);
    const ran = await run(link, ["run", "-e", "print(1)"]);
    assert.equal(ran.out, "1\n");
    assert.match(ran.err, /\[aot/);
  });

  it("rebuilds after a change, while a server runs on", async (t) => {
    const server = spawn(link, { env: baseEnv, stdio: ["pipe", "pipe", "inherit"] });
    t.after(() => server.kill());
    const lines = createInterface(server.stdout);
    const ask = async (method, params) => {
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
      return JSON.parse((await once(lines, "line"))[0]).result;
    };
    await ask("ping");

    fs.writeFileSync(source, fs.readFileSync(source, "utf8").replace("luau-warden", "changed"));
    assert.match((await run(link, ["--version"])).out, /^changed \d/);

    const code = "return string.pack('b', 65)";
    const result = await ask("tools/call", { name: "run-with-timeout", arguments: { code } });
    assert.equal(result.structuredContent.result, "A");
  });

  it("reports a failed build, and does not run the old one", async () => {
    fs.appendFileSync(source, "broken");
    const ran = await run(link, ["--version"]);
    assert.deepEqual([ran.status, ran.out], [1, ""]);
    assert.match(ran.err, /ServerInfo\.java[^]*the build failed/);
  });
});

describe("the jar, with no flags", () => {
  it("yields from deep in a coroutine", async () => {
    const code = `
      local function dive(n) return if n == 0 then task.wait() * 0 else 1 + dive(n - 1) end
      print(dive(15000))`;
    const java = join(process.env.JAVA_HOME, "bin/java");
    const ran = await run(java, ["-jar", `${root}server/target/luau-warden.jar`, "run", "-e", code]);
    assert.deepEqual(ran, { status: 0, out: "15000\n", err: "" });
  });
});

// Runs the examples as the pages have them. WeekTest does so for docs/example.md.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { connect, newUser } from "../support/hosts.js";
import { env, root, scratch, warden } from "../support/warden.js";

const pages = ["README.md", ...fs.readdirSync(`${root}docs`).map((name) => `docs/${name}`)];
const read = (page) => fs.readFileSync(root + page, "utf8");

const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);

it("has the README's exchange", async (t) => {
  const [request, shown] = blocksIn(read("README.md"), "json").map((block) => JSON.parse(block));
  const call = await connect(t, { command: warden });
  const { elapsedMs, jobId, hint, receipt, ...reply } = await call("run-with-timeout", request);
  assert.deepEqual(reply, shown);
});

it("takes each tool's example", async (t) => {
  const call = await connect(t, { command: warden });
  const { jobId } = await call("run-with-timeout", { code: "return" });
  const sections = read("docs/tools.md").split("\n### `").slice(1);
  assert.notEqual(sections.length, 0);
  for (const section of sections) {
    for (const example of blocksIn(section, "json")) {
      await call(section.split("`")[0], JSON.parse(example.replace(/<jobId.*?>/, jobId)));
    }
  }
});

it("writes the records that the journal's page shows", async (t) => {
  const parse = (lines) => lines.trim().split("\n").map((line) => JSON.parse(line));
  const steady = ({ jobId, sourceSha256, acceptedAt, endedAt, ...rest }) => rest;
  const shown = parse(blocksIn(read("docs/journal.md"), "json")[0]);
  const journal = join(scratch, "journalled/journal");
  const call = await connect(t, { command: warden, env: { ...env, WARDEN_HOME: join(journal, "..") } });
  const { jobId } = await call(shown[0].tool, { code: shown[0].source });
  const written = () => parse(fs.readFileSync(join(journal, `${jobId}.jsonl`), "utf8"));
  // The last record may follow the reply.
  for (let tries = 0; written().length < shown.length && tries < 1000; tries++) await call("list-jobs", {});
  assert.deepEqual(written().map(steady), shown.map(steady));
});

it("runs the engine's Java example, on the module luau alone", () => {
  const [example] = blocksIn(read("docs/engine.md"), "java");
  const [, value, shown] = example.match(/\/\/ (\S+) is (\S+)/);
  const imports = example.match(/^import .*\n/gm).join("");
  const file = join(scratch, "Example.java");
  fs.writeFileSync(file, `${imports}void main() {\n${example.replace(imports, "")}IO.println(${value});\n}`);
  const [flag] = read("docs/engine.md").match(/--add-exports=[^`]+/);
  const args = [flag, "-cp", `${root}luau/target/launcher/classes`, file];
  assert.equal(String(execFileSync(join(env.JAVA_HOME, "bin/java"), args)), `${shown}\n`);
});

describe("the ./warden commands", () => {
  const options = { cwd: join(scratch, "terminal"), env: newUser };
  const lines = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => blocksIn(read(page), "sh"))
    .flatMap((block) => block.replaceAll("\\\n", "").split("\n"))
    .filter((line) => line.includes("./warden"));

  before(() => {
    const arena = `${root}examples/arena`;
    for (const copy of [options.cwd, join(options.cwd, "examples/arena"), join(newUser.HOME, "games/arena")]) {
      fs.cpSync(arena, copy, { recursive: true });
    }
    fs.symlinkSync(warden, join(options.cwd, "warden"));
    fs.copyFileSync(`${arena}/default.project.json`, join(options.cwd, "test.project.json"));
    for (const script of ["tests.luau", "runTests.server.lua"]) {
      fs.writeFileSync(join(options.cwd, script), "assert(game.ReplicatedStorage.Shared)");
    }
  });

  for (const line of new Set(lines)) {
    const [command, comment = ""] = line.split(/ +# /);
    it(command, async (t) => {
      if (command.startsWith("./warden serve")) {
        // The usual port may be the user's own server's.
        const server = spawn("sh", ["-c", `exec ${command} --port 0`], options);
        t.after(() => server.kill());
        const [said] = await Promise.race([once(server.stderr, "data"), once(server, "close")]);
        return assert.match(String(said), /http:\/\/127\.0\.0\.1:\d+/);
      }
      // Linux has no usual folder for Studio's plugins, and a host's own command is not ours to test.
      const runnable = command.replace("install studio", "$& --dir plugins").replace(/^claude /, "echo ");
      const out = String(execFileSync("sh", ["-c", runnable], { ...options, input: "", stdio: "pipe" }));
      if (/^prints \d/.test(comment)) assert.equal(`prints ${out.trim()}`, comment);
      if (command.includes("Bearer")) assert.match(out, /Bearer \S{16}/);
    });
  }
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import { root, warden } from "./paths.js";

// The inspector keeps its settings in the home folder.
const home = mkdtempSync(join(tmpdir(), "inspector-"));
after(() => rmSync(home, { recursive: true }));

function inspect(...args) {
  const inspector = `${root}interop/node_modules/.bin/mcp-inspector`;
  const server = [warden, "-e", `JAVA_HOME=${process.env.JAVA_HOME ?? ""}`];
  const env = { ...process.env, HOME: home };
  return JSON.parse(execFileSync(inspector, ["--cli", ...server, ...args], { env }));
}

function call(tool, ...args) {
  return inspect("--method", "tools/call", "--tool-name", tool, "--tool-arg", ...args)
    .structuredContent;
}

it("the inspector finds the schemas portable", () => {
  assert.ok(inspect("--method", "tools/list", "--strict").tools.length >= 2);
});

it("the inspector calls run-with-timeout", () => {
  assert.equal(call("run-with-timeout", "code=return 6 * 7", "timeoutSec=30").result, 42);
});

it("the inspector calls run-deferred", () => {
  assert.equal(call("run-deferred", "code=print(1)", "mode=delay", "delaySec=2").delaySec, 2);
});

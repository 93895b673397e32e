import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { env, root, scratch, warden } from "../support/warden.js";

function inspect(...args) {
  const inspector = `${root}interop/node_modules/.bin/mcp-inspector`;
  const passed = ["JAVA_HOME", "WARDEN_HOME"].flatMap((name) => ["-e", `${name}=${env[name] ?? ""}`]);
  // The inspector keeps its settings in the home folder.
  const options = { env: { ...env, HOME: scratch } };
  return JSON.parse(execFileSync(inspector, ["--cli", warden, ...passed, ...args], options));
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

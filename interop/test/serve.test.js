import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { env, printToken, scratch, serve, warden } from "../support/warden.js";

const run = (args, more) => spawnSync(warden, args, { env: { ...env, ...more }, encoding: "utf8" });

function startCall({ url, headers }, code) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const params = { name: "run-with-timeout", arguments: { code, timeoutSec: 50 }, _meta };
  return fetch(url, {
    method: "POST",
    headers: {
      ...headers,
      "content-type": "application/json",
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/call",
      "mcp-name": params.name,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
}

it("refuses no token, another home's token and a foreign Origin", async (t) => {
  const { url, headers, stop } = await serve();
  t.after(stop);
  const status = async (headers) => (await startCall({ url, headers }, "return")).status;
  const other = run(["serve", "--print-token"], { WARDEN_HOME: join(scratch, "other") });
  assert.equal(await status({}), 401);
  assert.equal(await status({ authorization: `Bearer ${other.stdout.trim()}` }), 401);
  assert.equal(await status({ ...headers, origin: "https://example.com" }), 403);
  assert.equal(await status(headers), 200);
});

it("answers a waiting call when it is told to end, and can restart on the same port", async (t) => {
  const server = await serve();
  const waiting = await startCall(server, "task.wait(100)");
  const stderr = await server.stop();
  assert.equal((await waiting.json()).result.structuredContent.cancelled, true);
  assert.match(stderr, /--print-token\)"\n$/);
  assert.ok(!stderr.includes(printToken()));

  t.after((await serve(server.url.port)).stop);
  assert.equal((await startCall(server, "return")).status, 200);
});

it("says when the port is taken", async (t) => {
  const { url, stop } = await serve();
  t.after(stop);
  const { status, stderr } = run(["serve", "--port", url.port]);
  assert.equal(status, 1);
  assert.match(stderr, /^warden: Cannot listen on port \d+: Address already in use.*--port\.\n$/);
});

it("says when the home cannot hold a secret", () => {
  const file = join(scratch, "file");
  writeFileSync(file, "");
  const { status, stderr } = run(["serve", "--port", "0"], { WARDEN_HOME: file });
  assert.equal(status, 1);
  assert.match(stderr, /^warden: Cannot use the secret .* is not a folder\.\n$/);
});

it("stays off the start-up path of stdio", () => {
  const log = join(scratch, "classes");
  // The AOT cache holds some classes that are named but never used.
  const WARDEN_JAVA_OPTS = `-XX:AOTMode=off -Xlog:class+load:file=${log}`;
  assert.equal(run(["--clock", "real"], { WARDEN_JAVA_OPTS }).status, 0);
  const loaded = readFileSync(log, "utf8");
  assert.ok(loaded.includes("StdioServer") && !loaded.includes("org.eclipse.jetty"));
});

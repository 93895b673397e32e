import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Client, StreamableHTTPClientTransport as Http } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OlderHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { env, serve, warden } from "../support/warden.js";

const info = { name: "interop", version: "1" };

const current = (mode) => ({
  newClient: () => new Client(info, { versionNegotiation: { mode } }),
  callTool: (client, params, options) => client.callTool(params, options),
  Stdio,
  Http,
});

const sdks = {
  "the older SDK": {
    newClient: () => new OlderClient(info),
    callTool: (client, params, options) => client.callTool(params, undefined, options),
    Stdio: OlderStdio,
    Http: OlderHttp,
  },
  "the current SDK with a handshake": { ...current("legacy"), version: "2025-11-25" },
  "the current SDK left to choose": { ...current("auto"), version: "2026-07-28" },
};

for (const [title, sdk] of Object.entries(sdks)) {
  describe(`${title}, on stdio`, () => testClient(sdk, false));
  describe(`${title}, over HTTP`, () => testClient(sdk, true));
}

function testClient(sdk, overHttp) {
  const client = sdk.newClient();
  const hasSession = !(overHttp && sdk.version === "2026-07-28");
  const protocolErrors = [];
  const call = (name, args, options) => sdk.callTool(client, { name, arguments: args }, options);
  const reply = async (name, args) => (await call(name, args)).structuredContent;
  const run = (code) => reply("run-with-timeout", { code });
  let server;

  before(async () => {
    server = overHttp ? await serve() : undefined;
    await client.connect(
      overHttp
        ? new sdk.Http(server.url, { requestInit: { headers: server.headers } })
        : new sdk.Stdio({ command: warden, env }),
    );
    client.onerror = (error) => protocolErrors.push(error);
  });
  after(async () => {
    await client.close();
    await server?.stop();
  });

  it("speaks the expected version", () => {
    assert.equal(client.getNegotiatedProtocolVersion?.(), sdk.version);
  });

  it("shares state between calls, and gets each reply as text too", async () => {
    const deferred = await reply("run-deferred", { code: "getgenv().word = 'héllo'" });
    assert.equal(deferred.scheduled, true);
    const result = await call("run-with-timeout", { code: "print(1) return word" });
    assert.equal(result.structuredContent.result, "héllo");
    assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  });

  it("sees an error as one, and a timeout as none", async () => {
    assert.equal((await call("run-with-timeout", { code: "error()" })).isError, true);
    const late = await call("run-with-timeout", { code: "task.wait(100)", timeoutSec: 0.3 });
    assert.equal(late.isError, false);
    assert.equal(late.structuredContent.timedOut, true);
  });

  it("hears of progress, and cancels", async () => {
    const abort = new AbortController();
    const code = "getgenv().waiter = coroutine.running() task.wait(100)";
    const options = { signal: abort.signal, onprogress: () => abort.abort() };
    await assert.rejects(call("run-with-timeout", { code, timeoutSec: 50 }, options));
    const stopped = await run("repeat task.wait() until coroutine.status(waiter) == 'dead'");
    assert.equal(stopped.completed, true);
  });

  it("calls every tool with the example from its schema", async () => {
    const { tools } = await client.listTools();
    assert.ok(tools.length >= 11);
    for (const { name } of tools) {
      const { example } = await reply("tool-schema", { name });
      if ("jobId" in example) example.jobId = (await run("return 1")).jobId;
      const { isError, structuredContent } = await call(name, example);
      if (name === "select-client" && !hasSession) {
        assert.match(structuredContent.error, /Pass "client"/);
      } else {
        assert.equal(isError, false, `${name}: ${JSON.stringify(structuredContent)}`);
      }
    }
  });

  it("met no message that it could not place", () => assert.deepEqual(protocolErrors, []));

  it("is told the nearest tool to an unknown one", async () => {
    await assert.rejects(call("run-defered", {}), /the nearest is \\?"run-deferred/);
  });
}

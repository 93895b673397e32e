import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { warden } from "./paths.js";

const info = { name: "interop", version: "1" };
const server = { command: warden, env: { JAVA_HOME: process.env.JAVA_HOME } };

const current = (mode) => ({
  client: new Client(info, { versionNegotiation: { mode } }),
  transport: new StdioClientTransport(server),
  callTool: (client, params, options) => client.callTool(params, options),
});

const setups = {
  "the older SDK": {
    client: new OlderClient(info),
    transport: new OlderTransport(server),
    callTool: (client, params, options) => client.callTool(params, undefined, options),
  },
  "the current SDK, with a handshake": { ...current("legacy"), version: "2025-11-25" },
  "the current SDK, left to choose": { ...current("auto"), version: "2026-07-28" },
};

for (const [title, { client, transport, callTool, version }] of Object.entries(setups)) {
  describe(title, () => {
    const protocolErrors = [];
    const call = (name, args, options) => callTool(client, { name, arguments: args }, options);
    const run = async (code) => (await call("run-with-timeout", { code })).structuredContent;

    before(async () => {
      await client.connect(transport);
      client.onerror = (error) => protocolErrors.push(error);
    });
    after(() => client.close());

    it("lists the tools", async () => {
      assert.equal(client.getNegotiatedProtocolVersion?.(), version);
      const names = (await client.listTools()).tools.map((tool) => tool.name);
      assert.ok(names.includes("run-with-timeout") && names.includes("run-deferred"));
    });

    it("calls both tools", async () => {
      const deferred = await call("run-deferred", { code: "getgenv().word = 'héllo'" });
      assert.equal(deferred.structuredContent.scheduled, true);
      const result = await call("run-with-timeout", { code: "print(1) return word" });
      assert.equal(result.structuredContent.result, "héllo");
      assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    });

    it("sees an error as one, and a timeout as none", async () => {
      assert.equal((await call("run-with-timeout", { code: "error()" })).isError, true);
      const late = await call("run-with-timeout", { code: "task.wait(100)", timeoutSec: 0.1 });
      assert.equal(late.isError, false);
      assert.equal(late.structuredContent.timedOut, true);
    });

    it("hears of progress, and cancels", async () => {
      const abort = new AbortController();
      const code = "while true do getgenv().beat = os.clock() task.wait() end";
      const options = { signal: abort.signal, onprogress: () => abort.abort() };
      await assert.rejects(call("run-with-timeout", { code, timeoutSec: 50 }, options));
      const stopped = await run("local was = beat task.wait(0.1) return was and beat == was");
      assert.equal(stopped.result, true);
    });

    it("met no message that it could not place", () => assert.deepEqual(protocolErrors, []));
  });
}

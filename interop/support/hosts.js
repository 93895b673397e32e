// Stands in for a user, and for the MCP host in which they set the server up.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { env, scratch } from "./warden.js";

const account = join(scratch, "account");
mkdirSync(account);

/** An environment in which `warden install` cannot reach the real user's settings. */
export const newUser = {
  PATH: env.PATH,
  JAVA_HOME: env.JAVA_HOME,
  WARDEN_HOME: env.WARDEN_HOME,
  HOME: account,
};

/** Starts a server as an entry in a host's settings says, outside the checkout. */
export async function connect(t, entry) {
  const client = new Client({ name: "host", version: "1" });
  t.after(() => client.close());
  await client.connect(new StdioClientTransport({ env, cwd: scratch, ...entry }));
  return async (name, args) => {
    const result = await client.callTool({ name, arguments: args });
    assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
    return result.structuredContent;
  };
}

export async function assertServesBothRunTools(t, entry) {
  const call = await connect(t, entry);
  const code = "task.wait() return Vector3.new(3, 4).Magnitude";
  assert.equal((await call("run-with-timeout", { code, timeoutSec: 30 })).result, 5);
  const { jobId } = await call("run-deferred", { code });
  assert.equal((await call("get-job", { jobId, waitSec: 30 })).result, 5);
}

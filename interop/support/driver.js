// The benchmarks' MCP host. It is no SDK's client, whose own cost would blur the servers' figures.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { heapBytes } from "./jvm.js";
import { env, warden } from "./warden.js";

export const HANDSHAKE = "2025-11-25";
export const STATELESS = "2026-07-28";

const hello = {
  protocolVersion: HANDSHAKE,
  capabilities: {},
  clientInfo: { name: "bench", version: "1" },
};
const initialized = { jsonrpc: "2.0", method: "notifications/initialized" };

class Driver {
  #lastId = 0;

  async request(method, params) {
    const response = await this.exchange({ jsonrpc: "2.0", id: ++this.#lastId, method, params });
    if (response.error) throw new Error(`${method}: ${response.error.message}`);
    return response.result;
  }

  /** A tool's reply. An error throws, so that no failure is ever timed as if it were work. */
  async call(name, args = {}) {
    const result = await this.request("tools/call", { name, arguments: args });
    if (result.isError) throw new Error(`${name}: ${result.content[0].text}`);
    return result.structuredContent;
  }

  /** The result of a snippet, which must end. */
  async run(code) {
    const reply = await this.call("run-with-timeout", { code, timeoutSec: 59 });
    assert.equal(reply.completed, true);
    return reply.result;
  }
}

class StdioDriver extends Driver {
  #child;
  #closed;
  #waiting = new Map();

  constructor(command, args) {
    super();
    this.#child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#closed = once(this.#child, "close").then(() => {
      this.#waiting.forEach((resolve) => resolve({ error: { message: "the server ended" } }));
    });
    createInterface(this.#child.stdout).on("line", (line) => {
      const response = JSON.parse(line);
      this.#waiting.get(response.id)(response);
      this.#waiting.delete(response.id);
    });
  }

  send(message) {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  exchange(request) {
    this.send(request);
    return new Promise((resolve) => this.#waiting.set(request.id, resolve));
  }

  get pid() {
    return this.#child.pid;
  }

  residentBytes() {
    return 1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", this.#child.pid]));
  }

  heapBytes() {
    return heapBytes(this.#child.pid);
  }

  stop() {
    this.#child.stdin.end();
    return this.#closed;
  }
}

/** Starts a server on stdio, by default ours, and stops it once `work` is done with it. */
export async function withServer(work, command = warden, args = []) {
  const server = new StdioDriver(command, args);
  try {
    await server.request("initialize", hello);
    server.send(initialized);
    return await work(server);
  } finally {
    await server.stop();
  }
}

/** It takes plain JSON alone, and keeps its connection open. */
export class HttpDriver extends Driver {
  #url;
  #headers;
  #stateless;

  constructor({ url, headers }, version) {
    super();
    this.#url = url;
    this.#headers = { ...headers, "content-type": "application/json" };
    this.#headers["mcp-protocol-version"] = version;
    this.#stateless = version === STATELESS;
  }

  async connect() {
    if (!this.#stateless) {
      await this.request("initialize", hello);
      await this.notify(initialized.method);
    }
    return this;
  }

  async notify(method, params) {
    (await this.#post({ jsonrpc: "2.0", method, params })).resume();
  }

  /** Aborting `signal` drops the connection. */
  async exchange(request, signal) {
    let mirrored;
    if (this.#stateless) {
      mirrored = { "mcp-method": request.method, "mcp-name": request.params.name };
      request.params._meta = {
        "io.modelcontextprotocol/protocolVersion": STATELESS,
        "io.modelcontextprotocol/clientCapabilities": {},
      };
    }
    const response = await this.#post(request, mirrored, signal);
    const session = response.headers["mcp-session-id"];
    if (session) this.#headers["mcp-session-id"] = session;
    return json(response);
  }

  async #post(message, more, signal) {
    const post = http.request(this.#url, { method: "POST", headers: { ...this.#headers, ...more }, signal });
    return (await once(post.end(JSON.stringify(message)), "response"))[0];
  }
}

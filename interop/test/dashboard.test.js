import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { after, before, describe, it } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { launch, skip } from "../support/chromium.js";
import { env, printToken, warden } from "../support/warden.js";

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

/** Starts a server with a dashboard. Without a command, `client` is its MCP host. */
async function start(...args) {
  const transport = new StdioClientTransport({
    command: warden,
    args: [...args, "--dashboard"],
    env,
    stderr: "pipe",
  });
  const server = { stderr: "", stop: () => transport.close() };
  const told = new Promise((resolve) => {
    transport.stderr.on("data", (text) => {
      server.stderr += text;
      const address = server.stderr.match(/The dashboard is at (\S+)\n.*\n/);
      if (address) resolve(new URL(address[1]));
    });
  });
  if (args.includes("serve")) {
    await transport.start();
    server.stop = async () => {
      process.kill(transport.pid);
      await transport.close();
    };
  } else {
    const client = new Client({ name: "interop", version: "1" });
    await client.connect(transport);
    server.call = async (name, args) =>
      (await client.callTool({ name, arguments: args })).structuredContent;
  }
  server.url = await told;
  return server;
}

describe("the dashboard", { timeout: 60_000 }, () => {
  let server, other, link, headers;

  before(async () => {
    [server, other] = await Promise.all([start(), start("serve", "--port", "0", "--read-only")]);
    const args = ["dashboard-link", "--port", server.url.port];
    link = execFileSync(warden, args, { env, encoding: "utf8" }).trim();
    headers = { authorization: `Bearer ${link.split("#token=")[1]}` };
  });
  after(() => Promise.all([server?.stop(), other?.stop()]));

  const ask = (path, options, url = server.url) => fetch(new URL(path, url), options);
  const status = async (...request) => (await ask(...request)).status;

  it("gives each server a port, and keeps the token out of its log", async () => {
    assert.notEqual(server.url.port, other.url.port);
    assert.ok(link.startsWith(`${server.url}#token=`));
    assert.doesNotMatch(server.stderr + other.stderr, /[0-9a-f]{64}/);
    assert.equal((await (await ask("api/server", { headers }, other.url)).json()).readOnly, true);
  });

  it("refuses no token, the token of MCP, and a foreign Origin or Host", async () => {
    for (const name of ["server", "source", "list-clients", "list-jobs", "get-job"]) {
      assert.equal(await status(`api/${name}`), 401);
    }
    assert.equal(await status("api/cancel-job", { method: "POST" }), 401);
    const ofMcp = { authorization: `Bearer ${printToken()}` };
    assert.equal(await status("api/list-jobs", { headers: ofMcp }), 401);
    const foreign = { ...headers, origin: "https://example.com" };
    assert.equal(await status("api/list-jobs", { headers: foreign }), 403);
    const [rebound] = await once(get(server.url, { headers: { host: "example.com" } }), "response");
    assert.equal(rebound.resume().statusCode, 403);
    assert.equal(await status("api/list-jobs", { headers }), 200);
  });

  it("runs no code, and explains a bad request", async () => {
    assert.equal(await status("api/run-deferred?code=return", { method: "POST", headers }), 404);
    assert.equal(await status("api/cancel-job?jobId=x", { headers }), 404);
    assert.equal(await status("api/get-job?jobId=%ff%", { headers }), 400);
    const reply = await (await ask("api/get-job?jobId=x", { headers })).json();
    assert.match(reply.error, /^Unknown job "x"/);
  });

  describe("in Chromium", { skip }, () => {
    const complaints = [];
    let browser, page;
    const see = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

    before(async () => {
      browser = await launch();
      page = await browser.newPage();
      page.setDefaultTimeout(15_000);
      page.on("pageerror", (error) => complaints.push(error.message));
    });
    after(() => browser?.close());

    it("asks for the token, and takes it out of the address", async () => {
      const response = await page.goto(server.url.href);
      assert.match(response.headers()["content-security-policy"], /^default-src 'none'/);
      await see("#command", `dashboard-link --port ${server.url.port}`);
      await page.keyboard.type("wrong\n");
      await see("#wrong-token");
      await page.goto(link);
      await see(".client", "embedded");
      assert.equal(page.url(), server.url.href);
      page.on("console", (message) => complaints.push(message.text()));
    });

    it("shows a job, streams its output as text, and cancels it by keyboard", async () => {
      const code = `print('${MARKUP}')\nwhile true do\n  task.wait(0.05)\n  print(getgenv().word)\nend`;
      const { jobId, receipt } = await server.call("run-deferred", { code, name: MARKUP });
      await see(".job.running", MARKUP);
      await see("#source .line:nth-child(3).waiting", "task.wait(0.05)");
      await see("#source", MARKUP);
      await see("#output", MARKUP);
      await see("#receipt", receipt.sourceSha256);
      assert.equal(await page.locator("main img, #output b, #source b").count(), 0);

      await server.call("run-with-timeout", { code: "getgenv().word = 'later' return 6 * 7" });
      await see("#output", "later");

      await see(".job.completed");
      await page.locator(".job.running").press("Tab");
      await page.keyboard.press("Enter");
      await see("#job-state", "cancelled");
      const job = await server.call("get-job", { jobId });
      assert.deepEqual([job.live, job.cancelReason], [false, "the user cancelled it"]);
    });

    it("moves between jobs by arrow key, and shows results and errors", async () => {
      await server.call("run-with-timeout", { code: `error('${MARKUP}')` });
      await see(".job.failed");
      await page.locator(".job.cancelled").press("ArrowUp");
      await see("#result", "42");
      await page.keyboard.press("Home");
      await see("#result.error", MARKUP);
    });

    it("cancels what a job left behind when its main thread returned", async () => {
      await server.call("run-deferred", { code: "task.delay(600, print)", name: "leftover" });
      await page.locator(".job.background").click();
      await see("#job-title", "leftover");
      await page.locator("#cancel").click();
      await see(".job.cancelled", "leftover");
      assert.deepEqual(complaints, []);
    });
  });
});

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { startProxy } from "../support/proxy.js";
import { root, scratch, serve } from "../support/warden.js";

const inBothEras = ["dns-rebinding-protection", "server-sse-multiple-streams", "tools-list"];
const applicable = {
  "2025-11-25": [...inBothEras, "ping", "server-initialize", "server-session-lifecycle"],
  "2026-07-28": [
    ...inBothEras,
    "caching",
    "http-header-validation",
    "input-required-result-unsupported-methods",
    "server-stateless",
  ],
};

// Any scenario that is neither applicable nor named here fails the test.
const otherScenarios = {
  "calls a tool of the suite's sample server by name":
    /^(tools-call-|json-schema-2020-12|elicitation-|input-required-result-|server-sse-polling)/,
  "needs a capability that the server does not declare":
    /^(prompts-|resources-|sep-2164-resource-|completion-|logging-)/,
  "needs a tool that mirrors an argument in a header": /^http-custom-header-/,
};

// The checks of applicable scenarios that cannot pass, for the same reasons.
const otherChecks = [
  "sep-2549-prompts-list-caching-hints",
  "sep-2549-resources-list-caching-hints",
  "sep-2549-resources-templates-list-caching-hints",
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

/** Runs every scenario of a version, and gives each one's checks. */
async function runSuite(url, version) {
  const folder = join(scratch, version);
  const suite = `${root}interop/node_modules/.bin/conformance`;
  const args = ["server", "--url", url, "--suite", "all", "--spec-version", version, "-o", folder];
  await once(spawn(suite, args, { stdio: ["ignore", "ignore", "inherit"] }), "close");
  return new Map(
    readdirSync(folder).map((name) => [
      name.match(/^server-(.*)-\d{4}-\d\d-\d\dT/)[1],
      JSON.parse(readFileSync(join(folder, name, "checks.json"))),
    ]),
  );
}

const skip = parseInt(process.versions.node) < 22 && "it needs Node.js 22";

describe("the MCP conformance suite", { skip }, () => {
  let server, proxy;
  before(async () => {
    server = await serve();
    // The suite cannot send a token.
    proxy = await startProxy(server);
  });
  after(async () => {
    proxy.stop();
    await server.stop();
  });

  for (const [version, scenarios] of Object.entries(applicable)) {
    describe(version, () => {
      let results;
      before(async () => (results = await runSuite(proxy.url.href, version)));

      for (const scenario of scenarios) {
        it(scenario, () => {
          const checks = results.get(scenario).filter(({ id }) => !otherChecks.includes(id));
          const faults = checks.filter(({ status }) => ["FAILURE", "WARNING"].includes(status));
          assert.deepEqual(faults, []);
          assert.ok(checks.some(({ status }) => status === "SUCCESS"));
        });
      }

      it("has a reason why each other scenario does not apply", () => {
        const explained = (name) => Object.values(otherScenarios).some((names) => names.test(name));
        const others = [...results.keys()].filter((name) => !scenarios.includes(name));
        assert.deepEqual(others.filter((name) => !explained(name)), []);
      });
    });
  }
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { getPriority } from "node:os";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../support/driver.js";
import { env } from "../support/warden.js";

/** The names of the threads that have a lower priority than this process. */
function loweredThreads(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .filter((thread) => getPriority(Number(thread)) > getPriority())
    .map((thread) => readFileSync(`/proc/${pid}/task/${thread}/comm`, "utf8").slice(0, "C2 Compiler".length));
}

const skip = process.platform !== "linux" || getPriority() >= 10;

it("an idle server on two cores lowers the priority of C2 alone", { skip, timeout: 60_000 }, async () => {
  env.WARDEN_JAVA_OPTS = "-XX:ActiveProcessorCount=2";
  await withServer(async (server) => {
    for (let tries = 0; tries < 500 && loweredThreads(server.pid).length === 0; tries++) await sleep(100);
    assert.deepEqual(loweredThreads(server.pid), ["C2 Compiler"]);
  });
});

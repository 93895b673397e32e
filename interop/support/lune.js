// A server with a Lune process attached, in a home and on a port that nothing else uses.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "./driver.js";
import { env, scratch, warden } from "./warden.js";

const command = process.env.LUNE || "lune";

export const hasLune = () => spawnSync(command, ["--version"]).status === 0;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function select(server) {
  for (let tries = 0; tries < 200; tries++) {
    const { clients } = await server.call("list-clients");
    const lune = clients.find(({ kind }) => kind === "lune");
    if (lune) return server.call("select-client", { client: lune.id });
    await sleep(50);
  }
  throw new Error("Lune did not attach");
}

/** As `withServer`, with Lune as the active client. */
export async function withLune(work, budgetSeconds = 1) {
  const settings = join(env.WARDEN_HOME, "bridge.properties");
  const script = join(scratch, "connector.luau");
  mkdirSync(env.WARDEN_HOME, { recursive: true });
  writeFileSync(settings, `firstPort=${await freePort()}\nportCount=1\nbudgetSeconds=${budgetSeconds}\n`);
  writeFileSync(script, execFileSync(warden, ["connector", "lune"], { env }));
  const lune = spawn(command, ["run", script], { stdio: "ignore" });
  try {
    return await withServer(async (server) => {
      await select(server);
      return work(server);
    });
  } finally {
    lune.kill();
    // The servers of other benchmarks must start no bridge.
    rmSync(settings);
  }
}

// Lune, attached through a relay that can cut its socket. The handshake binds the port, so the relay
// has the bridge's port on another loopback address.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { env, scratch, warden } from "./warden.js";

const RELAY = "127.0.0.2";

async function until(server, what, holds) {
  for (let tries = 0; !holds(await server.call("list-clients")); tries++) {
    if (tries === 300) throw new Error(`Gave up waiting for ${what}`);
    await sleep(100);
  }
}

/** Attaches Lune to a running server. `work` gets a function that cuts the link and counts sockets. */
export async function withRelayedLune(server, work) {
  const links = new Set();
  const relay = createServer({ noDelay: true }, (host) => {
    links.add(host);
    pipeline(host, connect({ port, host: "127.0.0.1", noDelay: true }), host, () => links.delete(host));
  });
  await once(relay.listen(0, RELAY), "listening");
  const { port } = relay.address();
  const cut = () => [...links].map((link) => link.destroy()).length;
  const settings = join(env.WARDEN_HOME, "bridge.properties");
  let lune;
  try {
    mkdirSync(env.WARDEN_HOME, { recursive: true });
    writeFileSync(settings, `firstPort=${port}\nportCount=1\n`);
    const script = join(scratch, "relayed.luau");
    const source = execFileSync(warden, ["connector", "lune"], { env, encoding: "utf8" });
    writeFileSync(script, source.replaceAll("ws://127.0.0.1:", `ws://${RELAY}:`));
    await until(server, "the bridge", ({ bridge }) => bridge.port === port);
    lune = spawn(process.env.LUNE || "lune", ["run", script], { stdio: "ignore" });
    await once(lune, "spawn").catch(() => {
      throw new Error("Lune is neither on PATH nor named by $LUNE.");
    });
    await until(server, "Lune", ({ clients }) => clients.some(({ id }) => id === "lune"));
    return await work(cut);
  } finally {
    lune?.kill();
    cut();
    relay.close();
    rmSync(settings, { force: true });
  }
}

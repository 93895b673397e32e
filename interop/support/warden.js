// Starts the real launcher, always with a home that is not the user's.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const warden = `${root}warden`;

/** A folder that lasts as long as this process. */
export const scratch = mkdtempSync(join(tmpdir(), "warden-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const env = { ...process.env, WARDEN_HOME: join(scratch, "home") };

export function printToken() {
  return execFileSync(warden, ["serve", "--print-token"], { env, encoding: "utf8" }).trim();
}

/** Starts `warden serve`, by default on a free port. `stop` resolves to all that it wrote to stderr. */
export async function serve(port = 0, options = []) {
  const stdio = ["ignore", "ignore", "pipe"];
  const child = spawn(warden, ["serve", "--port", port, ...options], { env, stdio });
  process.on("exit", () => child.kill());
  const closed = once(child, "close");
  let stderr = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr += text;
      const address = stderr.match(/listening on (\S+)\n/);
      if (address) resolve(new URL(address[1]));
    });
    closed.then(() => reject(new Error(`warden serve ended: ${stderr}`)));
  });
  const stop = async () => {
    child.kill();
    await closed;
    return stderr;
  };
  return { url, pid: child.pid, headers: { authorization: `Bearer ${printToken()}` }, stop };
}

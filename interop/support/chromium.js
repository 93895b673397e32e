// The machine's own Chromium: nothing is downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);

/** Why a test that needs the browser is skipped, or false. */
export const skip = !executablePath && "it needs Chromium, on PATH or in $CHROMIUM";

export const launch = () => chromium.launch({ executablePath, args: ["--disable-quic"] });

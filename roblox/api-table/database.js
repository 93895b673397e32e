// Reads rbx-dom's reflection database: classes, properties, defaults and enums.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { decode } from "@msgpack/msgpack";

export const CRATE = "rbx_reflection_database";
export const CRATE_VERSION = "3.0.1";

export function readDatabase() {
  const [version, classes, enums] = decode(readFileSync(join(crateFolder(), "database.msgpack")));
  return {
    version: version.join("."),
    classes: Object.values(classes).map(([name, tags, superclass, properties, defaults]) => ({
      name,
      tags,
      superclass,
      defaults,
      properties: Object.values(properties).map(([name, scriptability, type, tags]) => ({
        name,
        scriptability,
        type: type.Enum ? `Enum.${type.Enum}` : type.Value,
        tags,
      })),
    })),
    enums: Object.values(enums).map(([name, items]) => ({ name, items })),
  };
}

function crateFolder() {
  const scratch = mkdtempSync(join(tmpdir(), "api-table-"));
  try {
    const manifest = `[package]\nname = "scratch"\n[lib]\npath = "lib.rs"\n[dependencies]\n${CRATE} = "=${CRATE_VERSION}"\n`;
    writeFileSync(join(scratch, "Cargo.toml"), manifest);
    const metadata = execFileSync("cargo", ["metadata", "--format-version=1"], {
      cwd: scratch,
      maxBuffer: 1 << 26,
    });
    return dirname(JSON.parse(metadata).packages.find(({ name }) => name === CRATE).manifest_path);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

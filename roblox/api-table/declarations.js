// Reads roblox-ts's declarations, which say what members each level of security can use.
import { readFileSync } from "node:fs";

const FOLDER = new URL("node_modules/@rbxts/types/", import.meta.url);

export const TYPES_VERSION = JSON.parse(readFileSync(new URL("package.json", FOLDER))).version;

/** Class name to member name to { kind, readable, writable }, for one file of declarations. */
export function readDeclarations(file) {
  const text = readFileSync(new URL(`include/generated/${file}.d.ts`, FOLDER), "utf8");
  const classes = new Map();
  let members;
  for (const line of text.split("\n")) {
    const className = /^interface (\w+)/.exec(line)?.[1];
    if (className) {
      members = new Map();
      classes.set(className === "RBXObject" ? "Object" : className, members);
    }
    const [, modifier, name, rest] = /^ {4}(readonly |get |set )?([A-Za-z]\w*)\??([(<:].*)/.exec(line) ?? [];
    if (name) {
      const known = members.get(name);
      members.set(name, {
        kind: kindOf(name, modifier, rest),
        readable: known?.readable || modifier !== "set ",
        writable: known?.writable || modifier === undefined || modifier === "set ",
      });
    }
  }
  return classes;
}

/** For members that are not properties. "never" is how the declarations hide an old method. */
function kindOf(name, modifier, rest) {
  if (name === "Changed" || rest.startsWith(": RBXScriptSignal")) return "event";
  if (modifier === "get " || modifier === "set ") return "other";
  if (!rest.startsWith(":") || rest === ": never;") return "method";
  return modifier === undefined && /=>|^: T \||Callback/.test(rest) ? "callback" : "other";
}

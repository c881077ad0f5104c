/** `dotloom link DIR`: puts a command of each of Graphviz's names in a folder. */

import * as fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { UsageError } from "./arguments.ts";
import { FileError } from "./files.ts";

const HEADER = "#!/bin/sh\n# Written by `dotloom link`.\n";

const PERMISSIONS = ["read", "write", "env", "sys", "ffi", "run"].map((name) => `--allow-${name}`);

/**
 * Writes a script for each name, since a symbolic link could not say which runtime to start. It
 * replaces its own scripts and links to this command, and writes nothing if any other is in the way.
 */
export function link(
  words: readonly string[],
  names: readonly string[],
  commandPath: string,
): void {
  const [folder] = words;
  if (words.length !== 1 || folder.startsWith("-")) throw new UsageError("link needs one folder");
  if (process.platform === "win32") {
    throw new UsageError("link writes scripts that Windows cannot run");
  }
  let path = folder;
  try {
    const command = commandLine(commandPath).map(forShell).join(" ");
    fs.mkdirSync(folder, { recursive: true });
    for (const name of names) {
      path = join(folder, name);
      if (!isReplaceable(path, commandPath)) {
        throw new Error("another program is there; remove it first");
      }
    }
    for (const name of names) {
      path = join(folder, name);
      fs.rmSync(path, { force: true });
      fs.writeFileSync(path, `${HEADER}exec ${command} ${name} "$@"\n`, { mode: 0o755 });
    }
  } catch (error) {
    throw new FileError("write", path, error);
  }
}

function commandLine(commandPath: string): string[] {
  const { Deno: deno } = globalThis as { Deno?: { mainModule: string } };
  return deno
    ? [process.execPath, "run", "--quiet", ...PERMISSIONS, deno.mainModule]
    : [process.execPath, fs.realpathSync(commandPath)];
}

function isReplaceable(path: string, commandPath: string): boolean {
  const entry = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return true;
  if (entry.isFile()) return fs.readFileSync(path, "utf8").startsWith(HEADER);
  const isLink = entry.isSymbolicLink() && fs.existsSync(path) && fs.existsSync(commandPath);
  return isLink && fs.realpathSync(path) === fs.realpathSync(commandPath);
}

function forShell(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const POLLED_MS = 100;

/**
 * Calls `onChange` for each file, and again whenever it changes. It polls, because editors save by
 * replacing a file, which ends a watch on it, and shared folders send no events.
 */
export async function watch(
  paths: readonly string[],
  onChange: (changed: readonly string[]) => Promise<void>,
): Promise<never> {
  let seen: string[] = [];
  while (true) {
    const versions = paths.map(versionOf);
    const changed = paths.filter((_path, index) => versions[index] !== seen[index]);
    seen = versions;
    if (changed.length > 0) await onChange(changed);
    await setTimeout(POLLED_MS);
  }
}

function versionOf(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs}`;
  } catch {
    // Reading it will say what is wrong.
    return "";
  }
}

/** Where the conformance tools read and write. */

import { fileURLToPath } from "node:url";
import { resolve } from "node:path";

export const ROOT = resolve(fileURLToPath(new URL("..", import.meta.url)));

/** Holds the installed oracle, its outputs and other files that can be made again. */
export function cacheFolder(): string {
  return resolve(Deno.env.get("DOTLOOM_CACHE") ?? `${ROOT}/.cache`);
}

export function exists(path: string): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

/** The files anywhere below a folder, as sorted paths from it. */
export function filesBelow(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesBelow(`${folder}/${name}`).map((path) => `${name}/${path}`) : [name]
  ).sort();
}

/**
 * The ways to reach `serve.ts`. Bundlers know a worker's script only by just these expressions.
 * No other module of the package may ask where it is: see tools/package/module_url.ts.
 */

import type { Answer } from "./protocol.ts";

export function spawnWebWorker(): Worker {
  return new Worker(new URL("./serve.ts", import.meta.url), {
    type: "module",
    name: "dotloom-own",
  });
}

/** For Node, whose threads a bundler for browsers must not look for. */
export function scriptUrl(): URL {
  return new URL(/* webpackIgnore: true */ /* @vite-ignore */ "./serve.ts", import.meta.url);
}

/** Vite and webpack skip this import, which would give each application a second copy. */
export function importScript(): Promise<{ readonly answer: Answer }> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ "./serve.ts");
}

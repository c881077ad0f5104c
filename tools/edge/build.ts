/** Bundles the edge function with the library, as one file that a host takes as it is. */

import { bundle } from "../bundle.ts";

export function bundleEdgeFunction(): Promise<string> {
  return bundle('export { default } from "./examples/edge/main.ts";');
}

if (import.meta.main) {
  Deno.mkdirSync("examples/edge/dist", { recursive: true });
  Deno.writeTextFileSync("examples/edge/dist/main.js", await bundleEdgeFunction());
}

/** `deno task kernels`: assembles each `kernel.wat` into the `kernel_bytes.ts` beside it. */

import { Buffer } from "node:buffer";
import wabt from "wabt";
import { ROOT } from "../conformance/paths.ts";

export const KERNEL_FOLDERS = [`${ROOT}/engines/neato/algebra`, `${ROOT}/engines/fdp`];

/** The text of a folder's `kernel_bytes.ts`. */
export async function assemble(folder: string): Promise<string> {
  const path = `${folder}/kernel.wat`;
  const module = (await wabt()).parseWat(path, Deno.readTextFileSync(path));
  module.validate();
  return `// \`deno task kernels\` writes this file from kernel.wat.

export const KERNEL: string =
  "${Buffer.from(module.toBinary({}).buffer).toString("base64")}";
`;
}

if (import.meta.main) {
  for (const folder of KERNEL_FOLDERS) {
    Deno.writeTextFileSync(`${folder}/kernel_bytes.ts`, await assemble(folder));
  }
}

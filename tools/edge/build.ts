/** Bundles the edge function with the library, for a host that takes modules as they are. */

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { fontFiles, wasmFile } from "../../examples/edge/assets.ts";
import { bundle } from "../bundle.ts";

/**
 * Writes `main.js`, and beside it the files that it imports for its first PNG. Cloudflare compiles
 * a `.wasm` module ahead of time, which it forbids at run time, and reads a `.bin` as bytes.
 *
 * @returns The names of the modules, with `main.js` first.
 */
export async function buildEdgeFunction(folder: string): Promise<string[]> {
  const copy = (file: URL, name: string): string => {
    Deno.copyFileSync(file, `${folder}/${name}`);
    return name;
  };
  const wasm = copy(wasmFile(), "resvg.wasm");
  const fonts = fontFiles().map(({ family, file }) => {
    copy(new URL("../LICENSE_FONT", file), `${family}.LICENSE.txt`);
    return { family, name: copy(file, `${basename(file.pathname, ".ttf")}.bin`) };
  });

  const imported = (name: string): string => `(await import("./${name}")).default`;
  const source = `
    import * as resvg from ${
    JSON.stringify(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm")))
  };
    import { createHandler } from "./examples/edge/handler.ts";
    export default createHandler(async () => ({ resvg, wasm: ${imported(wasm)}, fonts: [${
    fonts.map(({ family, name }) =>
      `{ family: "${family}", bytes: new Uint8Array(${imported(name)}) }`
    )
  }] }));`;
  Deno.writeTextFileSync(`${folder}/main.js`, await bundle(source, ["*.wasm", "*.bin"]));
  return ["main.js", wasm, ...fonts.map(({ name }) => name)];
}

if (import.meta.main) {
  Deno.mkdirSync("examples/edge/dist", { recursive: true });
  await buildEdgeFunction("examples/edge/dist");
}

/** Bundles the library as an application's bundler would. */

import { build, stop } from "esbuild";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** One minified ES module from `source`, which imports by paths from the project's root. */
export async function bundle(source: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: ROOT, loader: "ts" },
    bundle: true,
    minify: true,
    format: "esm",
    external: ["node:*"],
    write: false,
  });
  await stop();
  return outputFiles[0].text;
}

/** Bundles the library as an application's bundler would. */

import { build, stop } from "esbuild";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * One minified ES module from `source`, which imports by paths from the project's root.
 *
 * @param packages Those that stay imports.
 */
export async function bundle(source: string, packages: readonly string[] = []): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: ROOT, loader: "ts" },
    bundle: true,
    minify: true,
    format: "esm",
    external: ["node:*", ...packages],
    write: false,
  });
  await stop();
  return outputFiles[0].text;
}

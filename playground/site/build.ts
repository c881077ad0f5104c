/** Builds the playground as a static site. */

import { build, type BuildOptions, stop } from "esbuild";
import { cacheFolder, exists, ROOT } from "../../conformance/paths.ts";
import config from "../../deno.json" with { type: "json" };
import { npmInstall } from "../../tools/shell.ts";
import { gatherFacts } from "./facts.ts";

const PACKAGES = [
  "codemirror",
  "@codemirror/autocomplete",
  "@codemirror/language",
  "@codemirror/lint",
  "@codemirror/state",
  "@codemirror/view",
  "@lezer/highlight",
  "@viz-js/lang-dot",
] as const;

/** Returns the site's folder. */
export async function buildSite(): Promise<string> {
  const folder = `${cacheFolder()}/playground`;
  const outdir = `${folder}/site`;
  Deno.mkdirSync(outdir, { recursive: true });
  if (!exists(`${folder}/package.json`)) Deno.writeTextFileSync(`${folder}/package.json`, "{}");
  await npmInstall(folder, ...PACKAGES.map((name) => config.imports[name].slice("npm:".length)));
  const bundle = (names: readonly string[], options?: BuildOptions): Promise<unknown> =>
    build({
      entryPoints: names.map((name) => `${ROOT}/playground/${name}`),
      bundle: true,
      minify: true,
      format: "esm",
      outdir,
      ...options,
    });
  await bundle(["thread.ts", "png_thread.ts"]);
  await bundle(["index.html", "style.css", "main.ts"], {
    nodePaths: [`${folder}/node_modules`],
    define: { FACTS: JSON.stringify(gatherFacts()) },
    loader: { ".html": "copy" },
    // This is the library, which `/worker` loads only within a thread.
    external: ["./serve.ts"],
  });
  await stop();
  return outdir;
}

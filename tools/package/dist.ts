/**
 * Turns compiled modules into what is shipped. Node takes longer to load several hundred modules than
 * to draw most graphs, so each entry becomes a few chunks, from which a bundler still drops what a
 * program does not use.
 */

import { build, type BuildOptions, type Plugin, stop, transform } from "esbuild";
import { cpSync, rmSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { filesBelow } from "../../conformance/paths.ts";
import { bundle } from "../bundle.ts";
import { asRequired, LAUNCHER } from "./command.ts";
import { compileUsualFunctionsEagerly } from "./eager.ts";
import { ENTRIES, LIBRARY_IMPORTS, writeJson } from "./manifest.ts";
import { MODULE, shipped } from "./module_url.ts";

const WORKER_SCRIPT = "entries/worker/serve.js";

/** @param dist Its `esm` holds a module and a declaration for each source file. */
export async function completeDist(dist: string): Promise<void> {
  const [esm, script] = [`${dist}/esm`, `${dist}/script`];
  const spawn = Deno.readTextFileSync(`${esm}/${MODULE}.js`);
  await compileUsualFunctionsEagerly(esm);
  const command = await chunksOf(esm, ["cli.js"], { minifyIdentifiers: true, minifySyntax: true });
  for (const [path, code] of command) command.set(path, await asRequired(code));
  const entries = ENTRIES.map(([, source]) => source.replace(/^\.\/(.*)\.ts$/, "$1.js"));
  const libraries = entries.filter((path) => path !== "cli.js").concat(WORKER_SCRIPT);
  const library = await chunksOf(esm, libraries, {
    plugins: [keepLibraryWhole(esm), KEEP_SPAWN_APART],
  });
  for (const [path, code] of library) library.set(path, await compact(await withShortLocals(code)));
  library.set("cli.js", 'import("../command/cli.js");\n');

  for (const path of filesBelow(esm)) if (!path.endsWith(".d.ts")) rmSync(`${esm}/${path}`);
  cpSync(esm, script, { recursive: true });
  writeFiles(esm, library.set(`${MODULE}.js`, shipped(spawn, "esm")));
  writeFiles(script, await asCommonJs(library.set(`${MODULE}.js`, shipped(spawn, "script"))));
  writeJson(`${esm}/package.json`, { type: "module" });
  writeJson(`${script}/package.json`, { type: "commonjs" });

  writeFiles(`${dist}/command`, command);
  writeJson(`${dist}/command/package.json`, { type: "commonjs" });
  Deno.writeTextFileSync(`${dist}/command.cjs`, LAUNCHER, { mode: 0o755 });
  Deno.writeTextFileSync(`${dist}/dotloom.min.js`, await bundle('export * from "./mod.ts";'));
}

/** The code of each entry and chunk, by its path within the folder. */
async function chunksOf(
  folder: string,
  entries: readonly string[],
  options: BuildOptions,
): Promise<Map<string, string>> {
  const root = resolve(folder);
  const { outputFiles = [] } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: entries.map((path) => `./${path}`),
    outdir: ".",
    outbase: ".",
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    external: ["node:*", ...Object.keys(LIBRARY_IMPORTS)],
    write: false,
    allowOverwrite: true,
  });
  await stop();
  return new Map(outputFiles.map(({ path: absolute, text }) => {
    const path = absolute.slice(root.length + 1).replaceAll("\\", "/");
    return [path, text.replaceAll(SPAWN, `./${posix.relative(posix.dirname(path), MODULE)}.js`)];
  }));
}

/** esbuild makes a chunk for each set of entries that share a module. So let all share all of it. */
function keepLibraryWhole(folder: string): Plugin {
  const library = `import ${JSON.stringify(resolve(folder, "mod.js"))};\n`;
  return {
    name: "keep-library-whole",
    setup: ({ onLoad }) =>
      onLoad({ filter: /[\\/](?:entries|filters)[\\/]/ }, ({ path }) => (
        { contents: library + Deno.readTextFileSync(path) }
      )),
  };
}

const SPAWN = "dotloom:spawn";

/** It finds the worker's script by its own URL, and has comments that bundlers must see. */
const KEEP_SPAWN_APART: Plugin = {
  name: "keep-spawn-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/spawn\.js$/ }, () => ({ path: SPAWN, external: true })),
};

/** The names at the top stay, for stack traces. esbuild keeps them only in what is not a module. */
async function withShortLocals(chunk: string): Promise<string> {
  const links: string[] = [];
  const script = chunk.replace(/^(?:import|export) [^;]*;$/gm, (link) => {
    links.push(link);
    return "";
  });
  const { code } = await transform(script, { minifyIdentifiers: true, minifySyntax: true });
  return [...links, code].join("\n");
}

/** Drops white space, but keeps the marks that let a bundler shake. */
async function compact(source: string): Promise<string> {
  const marked = source.replace(/\/\* @__PURE__ \*\/ (new )?(?=[\w$])/g, "$1PURE$$");
  const { code } = await transform(marked, { minifyWhitespace: true, lineLimit: 200 });
  return code.replace(/\b(new )?PURE\$/g, "/*@__PURE__*/$1");
}

async function asCommonJs(files: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const converted = new Map<string, string>();
  for (const [path, source] of files) {
    const { code } = await transform(source.replace(/^#!.*\n/, ""), {
      format: "cjs",
      platform: "node",
      target: "node20",
      minifyWhitespace: true,
      lineLimit: 200,
      banner: '"use strict";',
    });
    converted.set(path, code);
  }
  return converted;
}

function writeFiles(folder: string, files: ReadonlyMap<string, string>): void {
  for (const [path, text] of files) {
    Deno.mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    Deno.writeTextFileSync(`${folder}/${path}`, inAscii(text));
  }
}

/** One other character, which esbuild leaves in a pattern, would double a chunk's size in memory. */
function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

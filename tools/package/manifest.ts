/** What both builds of the npm package take from `deno.json` and `package.json`. */

import config from "../../deno.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };

/** Each entry's subpath, such as `./png`, and its source file. */
export const ENTRIES: readonly [string, string][] = Object.entries(config.exports);

/** npm warns of any installed package that has a `prepare` script. */
const { scripts: _scripts, devDependencies: _devDependencies, ...published } = manifest;

/** Where the package's libraries come from, as an import map. */
export const LIBRARY_IMPORTS: Record<string, string> = Object.fromEntries(
  Object.entries(config.imports).filter(([name]) => name in manifest.optionalDependencies),
);

/** Declarations stand beside the modules, where TypeScript finds them unaided. */
export function npmExports(): Record<string, string | { import: string; require: string }> {
  const modules = ENTRIES.map(([subpath, source]) => {
    const path = source.replace(/^\.\/(.*)\.ts$/, "$1.js");
    return [subpath, { import: `./dist/esm/${path}`, require: `./dist/script/${path}` }];
  });
  return { ...Object.fromEntries(modules), "./package.json": "./package.json" };
}

/** Makes `npm/`, which holds a `dist`, into the package to publish. */
export function completePackage(): void {
  writeJson("npm/package.json", { ...published, exports: npmExports() });
  for (const { name } of Deno.readDirSync(".")) {
    if (/^(?:README\.md|LICENSE|NOTICE)$/.test(name)) Deno.copyFileSync(name, `npm/${name}`);
  }
}

export function writeJson(path: string, value: unknown): void {
  Deno.writeTextFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

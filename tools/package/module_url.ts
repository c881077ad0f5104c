/** What the npm builds must do for the module that finds the worker's script by its own URL. */

export const MODULE = "entries/worker/spawn";

const MODULE_URL = "import.meta.url";

/**
 * For any `import.meta`, dnt makes every entry import a polyfill that needs `node:module`. So it
 * is given this name in its place.
 */
const DISGUISE = "DOTLOOM_MODULE_URL";

const URL_IN = {
  esm: MODULE_URL,
  script: 'require("node:url").pathToFileURL(__filename).href',
};

/** A source file as dnt is to see it. */
export function disguised(path: string, source: string): string {
  return path === `${MODULE}.ts` ? source.replaceAll(MODULE_URL, DISGUISE) : source;
}

/** The compiled module as it is shipped. No compiler changes the extension within a `URL`. */
export function shipped(code: string, format: keyof typeof URL_IN): string {
  return code.replaceAll('.ts"', '.js"').replaceAll(DISGUISE, MODULE_URL)
    .replaceAll(MODULE_URL, URL_IN[format])
    // Vite 7 follows any literal import, whatever its comments say. esbuild still follows this.
    .replace(/(\bimport\(.*"\.\/\w+)\.js"/, '$1" + ".js"');
}

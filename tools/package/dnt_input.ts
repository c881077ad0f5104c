/** What dnt is given. It is apart from the build, so that a test can read it without JSR. */

import { filesBelow, ROOT } from "../../conformance/paths.ts";
import { disguised } from "./module_url.ts";

const FOLDERS = ["api", "core", "engines", "entries", "filters", "render"];

/** The options that decide what dnt adds to the code. Every runtime that we support has these. */
export const DNT_OPTIONS = {
  shims: {},
  polyfills: {
    arrayFindLast: false,
    arrayFromAsync: false,
    errorCause: false,
    objectHasOwn: false,
    promiseWithResolvers: false,
    stringReplaceAll: false,
  },
};

/** The text of each module of the package, by its path. */
export function dntSources(): Map<string, string> {
  const paths = FOLDERS
    .flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`))
    .filter((path) => path.endsWith(".ts") && !/(?:_test|testing)\.ts$|\/testing\//.test(path))
    .concat("mod.ts", "cli.ts");
  return new Map(
    paths.map((path) => [path, disguised(path, Deno.readTextFileSync(`${ROOT}/${path}`))]),
  );
}

/** The pages of the manual. */

import { filesBelow, ROOT } from "../../conformance/paths.ts";

/** The Markdown files at the root, in `conformance/` and below `docs/`, by path from the root. */
export function readPages(): Map<string, string> {
  const within = (folder: string): string[] =>
    [...Deno.readDirSync(`${ROOT}/${folder}`)].map(({ name }) => folder + name);
  const paths = [
    ...within(""),
    ...within("conformance/"),
    ...filesBelow(`${ROOT}/docs`).map((file) => `docs/${file}`),
  ].filter((path) => path.endsWith(".md"));
  return new Map(paths.map((path) => [path, Deno.readTextFileSync(`${ROOT}/${path}`)]));
}

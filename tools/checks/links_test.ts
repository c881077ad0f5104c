import { assertEquals } from "@std/assert";
import { dirname, join } from "node:path";
import { exists, ROOT } from "../../conformance/paths.ts";
import { readPages } from "../docs/pages.ts";

const pages = [...readPages()];

/** Built, installed, or in the corpus. */
const OUTSIDE = /^(\.\.|\.cache|npm|own|large|upstream|wild|generated)\/|(^|\/)dist\//;

function hasHeading(path, anchor) {
  const headings = Deno.readTextFileSync(path).match(/(?<=^#+ ).*/gm);
  return headings.some((text) =>
    text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor
  );
}

/** A word in backticks that has a slash, and ends as a file or folder does or starts as ours do. */
function pathsIn(page) {
  return [...page.matchAll(/`([\w.-]+)(\/[\w./-]*)`/g)]
    .filter(([, first, rest]) => /(\/|\.\w+)$/.test(rest) || exists(join(ROOT, first)))
    .map(([, first, rest]) => first + rest);
}

Deno.test("every link within the manual resolves", () => {
  const broken = pages.flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
        return !exists(path) || (anchor && !hasHeading(path, anchor));
      })
      .map(([link]) => `${page}: ${link}`)
  );
  assertEquals(broken, []);
});

Deno.test("every path that the manual names exists, counted from the root", () => {
  const missing = pages.flatMap(([page, text]) =>
    pathsIn(text)
      // A folder in capitals, as in engines/NAME/mod.ts, stands for any.
      .filter((path) => !OUTSIDE.test(path) && !exists(join(ROOT, path.split(/\/[A-Z]+\//)[0])))
      .map((path) => `${page}: ${path}`)
  );
  assertEquals(missing, []);
});

import { assertEquals } from "@std/assert";
import { dirname, join } from "node:path";
import { exists, filesBelow, ROOT } from "../../conformance/paths.ts";

const pages = [
  ...[...Deno.readDirSync(ROOT)].map(({ name }) => name),
  ...filesBelow(`${ROOT}/docs`).map((file) => `docs/${file}`),
].filter((path) => path.endsWith(".md"));

function hasHeading(path, anchor) {
  const headings = Deno.readTextFileSync(path).match(/(?<=^#+ ).*/gm);
  return headings.some((text) =>
    text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor
  );
}

Deno.test("every link within the manual resolves", () => {
  const broken = pages.flatMap((page) =>
    [...Deno.readTextFileSync(`${ROOT}/${page}`).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
        return !exists(path) || (anchor && !hasHeading(path, anchor));
      })
      .map(([link]) => `${page}: ${link}`)
  );
  assertEquals(broken, []);
});

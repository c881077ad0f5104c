import { assert, assertEquals } from "@std/assert";
import { ROOT } from "../../conformance/paths.ts";

const read = (path) => Deno.readTextFileSync(`${ROOT}/${path}`);
const FIELD = /(?<=^ {2}readonly )\w+/gm;

for (
  const [what, source, pattern, page] of [
    ["field of Layout", "render/layout/types.ts", FIELD, "layout"],
    ["option", "api/options.ts", FIELD, "options"],
    ["limit", "core/model/limits.ts", FIELD, "limits"],
    ["correction", "core/model/diagnostics.ts", /(?<=^ {2}\| ")[\w-]+/gm, "corrections"],
  ]
) {
  Deno.test(`the reference names every ${what}`, () => {
    const names = read(source).match(pattern);
    const text = read(`docs/reference/${page}.md`);
    assert(names, `${source} declares none`);
    assertEquals(names.filter((name) => !text.includes(`\`${name}\``)), []);
  });
}

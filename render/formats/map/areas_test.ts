import { assertStringIncludes } from "@std/assert";
import { render } from "../../../mod.ts";

Deno.test("a polygon with more corners than samplepoints is mapped by some of them", () => {
  const map = render("graph { a [shape=octagon samplepoints=4 href=a] }", { format: "cmapx" });
  assertStringIncludes(map, 'coords="77,39,56,5,5,19,26,53"');
});

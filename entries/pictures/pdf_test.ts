import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { renderPdf } from "../png/mod.ts";
import { fontFile, unpacked } from "./testing.ts";

const pdfOf = async (source, options) => unpacked(await renderPdf(source, options));

function linksOf(pdf) {
  return Array.from(pdf.matchAll(/\/Rect \[(.*?)\].*?\/URI \((.*?)\)>>/gs), ([, area, url]) => ({
    area: area.split(" ").map((edge) => Math.round(edge)),
    url,
  }));
}

Deno.test("a PDF has Graphviz's margin, and always the same bytes", async () => {
  const pdf = await pdfOf("digraph { a -> b }");
  assertStringIncludes(pdf, "/MediaBox [0 0 134 188]");
  assertEquals(await pdfOf("digraph { a -> b }"), pdf);
});

Deno.test("text of any script is text, which maps back to its characters", async () => {
  const fonts = [fontFile("Tinos_400Regular")];
  const pdf = await pdfOf('graph { node [fontname=Tinos] "é"; "Ж"; "ש" }', { fonts });
  assertEquals(pdf.match(/^BT$/gm).length, 3);
  for (const code of ["<00E9>", "<0416>", "<05E9>"]) assertStringIncludes(pdf, code);
});

Deno.test("a link covers its node, and its address is in ASCII", async () => {
  const links = linksOf(await pdfOf('graph { a [URL="https://example.com/café au%20lait"] }'));
  const url = "https://example.com/caf%C3%A9%20au%20lait";
  assertEquals(links, [{ area: [40, 40, 94, 76], url }]);
});

Deno.test("a cell's link lies over its node's, and one that can run script is dropped", async () => {
  const source = `graph { a [URL=outer label=<<table><tr><td href="inner">x</td></tr></table>>]
    b [URL="javascript:alert(1)"] c [tooltip=none] }`;
  assertEquals(linksOf(await pdfOf(source)).map(({ url }) => url), ["outer", "inner"]);
});

Deno.test("an edge's link keeps close to its line", async () => {
  const source = 'graph { a [pos="0,0"] b [pos="300,300"] a -- b [URL=x] }';
  const links = linksOf(await pdfOf(source, { engine: "nop" }));
  assert(links.length > 10);
  assert(links.every(({ area: [left, , right] }) => right - left < 40));
});

Deno.test("a page beyond 14,400 points is scaled down, links too, with a warning", async () => {
  const warnings = [];
  const source = "graph { pad=0 margin=0 a [shape=box width=400 height=2 URL=x] }";
  const pdf = await pdfOf(source, { onWarning: ({ message }) => warnings.push(message) });
  assertStringIncludes(pdf, "/MediaBox [0 0 14400 72]");
  assertEquals(linksOf(pdf)[0].area, [0, 0, 14400, 72]);
  assertEquals(warnings, ["28800 by 144 points is too large; scaling by 0.500"]);
});

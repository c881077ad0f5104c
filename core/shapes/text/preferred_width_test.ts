import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, Graph, html, layout, render } from "../../../mod.ts";

const nodeWith = (attributes) => new Graph().node("a", { fontsize: 100, ...attributes });

/** In ems. */
function widthOf(label, fontname = "Times-Roman") {
  const { nodes } = layout(nodeWith({ label, fontname }), { enhance: true });
  return nodes[0].labels[0].width / 100;
}

function fontOf(fontname) {
  return / font-family.*(?= font-size)/.exec(render(nodeWith({ fontname }), { enhance: true }))[0];
}

Deno.test("a generic monospace label gets a node as wide as its text", () => {
  const source =
    'digraph { f [shape=box fontname=monospace label="split_line(list, first, till)"] }';
  assert(layout(source, { exact: true }).nodes[0].width < 29 * 8.4);
  assertEquals(
    Math.round(layout(source, { enhance: true }).nodes[0].width),
    Math.round(29 * 8.4 + 16),
  );
});

Deno.test("a CSS list is measured by the widest font that the viewer may get", () => {
  assertEquals(widthOf("mill", '"Fira Code", monospace'), widthOf("mill", "Courier"));
  assertEquals(widthOf("mill", "Nonesuch, serif"), widthOf("mill"));
  assertEquals(widthOf("mill", "Calibri"), widthOf("mill", "Arial"));
  assertEquals(widthOf("mill", "Arial, Verdana"), widthOf("mill", "Arial"));
  assert(widthOf("mill", "Verdana, Arial") > widthOf("mill", "Arial"));
});

Deno.test("a style in the font's name is measured and written", () => {
  for (const name of ["Helvetica-Bold", "Arial Bold", "sans:bold"]) {
    assertEquals(widthOf("mill", name), widthOf(html("<b>mill</b>"), "Arial"));
    assertStringIncludes(fontOf(name), 'font-weight="bold"');
  }
  assertStringIncludes(fontOf("Arial Bold Italic"), 'font-weight="bold" font-style="italic"');
});

Deno.test("the family falls back to a font of the widths used", () => {
  assertEquals(
    fontOf("Fira Code, monospace"),
    ` font-family="'Fira Code','Courier New','Courier','Liberation Mono',monospace"`,
  );
  assertEquals(fontOf("Arial"), ` font-family="'Arial','Helvetica','Liberation Sans',sans-serif"`);
});

Deno.test("accents and marks add no width", () => {
  assertEquals(widthOf("Ångström"), widthOf("Angstrom"));
  assertEquals(widthOf("e\u0301\u200b"), widthOf("e"));
  assertEquals(widthOf("йά", "monospace"), widthOf("ab", "monospace"));
});

Deno.test("Greek and Cyrillic have the widths of the Liberation fonts", () => {
  const cases = [["Ж", "serif", 0.896], ["ω", "Arial", 0.781], ["ß", "Arial", 0.611]];
  for (const [letter, font, ems] of cases) {
    assert(Math.abs(widthOf(letter, font) - ems) <= 0.02, letter);
  }
});

Deno.test("a letter without a table has one width, and DejaVu Serif has those of its sans", () => {
  assertEquals(["ש", "ก"].map((letter) => widthOf(letter)), [0.7, 0.7]);
  assertEquals(widthOf("mill", "DejaVu Serif"), widthOf("mill", "DejaVu Sans"));
});

Deno.test("a narrow font is written as condensed", () => {
  assertStringIncludes(fontOf("Helvetica-Narrow"), 'font-stretch="condensed"');
});

Deno.test("an ideograph is an em wide, and a joined emoji counts once", () => {
  assertEquals(widthOf("図が한"), 3);
  assertEquals(["👍🏽", "👩‍👩‍👧", "🇳🇴", "1️⃣"].map((emoji) => widthOf(emoji)), [1.25, 1.25, 1.25, 1.25]);
});

Deno.test("measureText sizes labels, and is told the font that the SVG asks for", () => {
  const asked = [];
  const measureText = (text, font) => (asked.push([text, font]), 200);
  const graph = nodeWith({ label: html("<i>x</i>"), fontname: "Helvetica-Bold", fontsize: 9 });
  assertEquals(layout(graph, { measureText }).nodes[0].labels[0].width, 200);
  const family = "Helvetica,sans-Serif";
  const css = `italic bold 9px ${family}`;
  assertEquals(asked, [["x", { family, size: 9, bold: true, italic: true, css }]]);
  assertStringIncludes(render(graph, { measureText }), `font-family="${family}"`);
  assertStringIncludes(render(graph, { measureText, enhance: true }), asked.at(-1)[1].family);
});

Deno.test("measureText must return a width", () => {
  for (const width of [NaN, -1, Infinity, "3", undefined]) {
    assertThrows(() => render("graph { a }", { measureText: () => width }), DotError, "a width");
  }
});

import { assertEquals } from "@std/assert";
import { heard } from "../../api/testing.ts";
import { render } from "../../mod.ts";

const all = (markup, pattern) => Array.from(markup.matchAll(pattern), ([, found]) => found);
const idsOf = (markup) => all(markup, / id="([^"]*)"/g);

Deno.test("clusters that inherit an id get different ones, and leave the author's alone", () => {
  const svg = render(`graph { subgraph cluster_ship { id=deck
    subgraph cluster_bow { anchor [id=deck_2] } subgraph cluster_stern { flag [id="&#100;eck"] } } }`);
  assertEquals(idsOf(svg), ["graph0", "deck", "deck_3", "deck_4", "deck_2", "&#100;eck_5"]);
});

Deno.test("a label follows its own edge's path when edges share an id", () => {
  const svg = render("digraph { edge [id=e label=x labelaligned=true] a -> b -> c }");
  assertEquals(all(svg, /<textPath xlink:href="#(.*?)"/g), ["e_p", "e_p_2"]);
  assertEquals(all(svg, /<path id="(.*?)"/g), ["e_p", "e_p_2"]);
});

Deno.test("a label follows its edge's line, and not a curved arrowhead", () => {
  const { output, codes } = heard("digraph { a -> b [label=x labelaligned=true arrowhead=curve] }");
  assertEquals(all(output, /<path( id="edge1_p"|)/g), [' id="edge1_p"', ""]);
  assertEquals([all(output, /<textPath xlink:href="#(.*?)"/g), codes], [["edge1_p"], [
    "duplicate-id",
  ]]);
});

Deno.test("ids are unique wherever they come from, in pictures and in maps", () => {
  const cell = '<td id="c" href="u">x</td>';
  const cases = [
    ["svg", "a -> b [label=x xlabel=y href=u]"],
    ["svg", 'layers="node1:top" a'],
    ["svg", `a [label=<<table><tr>${cell}${cell}</tr></table>>]`],
    ["cmapx", "a -> b [label=x xlabel=y href=u]"],
    ["cmapx_np", "a [id=G href=u]"],
    ["cmap", "node [id=n href=u] a b"],
  ];
  for (const [format, statements] of cases) {
    const source = `digraph G { ${statements} }`;
    const { output, codes } = heard(source, { format });
    const count = idsOf(render(source, { format, exact: true })).length;
    assertEquals([new Set(idsOf(output)).size, codes], [count, ["duplicate-id"]], statements);
  }
});

Deno.test("exact keeps repeated ids, apart from those of SVG under enhance", () => {
  const ids = (options) =>
    idsOf(render("graph G { node [id=n href=u] a b }", { exact: true, ...options }));
  assertEquals(ids({}), ["graph0", "n", "a_n", "n", "a_n"]);
  assertEquals(ids({ enhance: true }), ["graph0", "n", "a_n", "n_2", "a_n_2"]);
  assertEquals(ids({ enhance: true, format: "cmapx" }), ["G", "n", "n"]);
});

Deno.test("an id from the generated series stays as it is, unless it is stated twice", () => {
  const ids = (statements) => idsOf(render(`graph { ${statements} }`)).slice(1);
  assertEquals(ids("a b [id=node1]"), ["node1", "node1"]);
  assertEquals(ids("node [id=node1] a b"), ["node1", "node1_2"]);
});

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { render } from "../../../../mod.ts";

const all = (svg, pattern) => Array.from(svg.matchAll(pattern), ([, found]) => found);
const idsOf = (svg) => all(svg, / id="([^"]*)"/g);
const enhanced = (source) => render(source, { enhance: true });

/** The colour of each line of text. */
function inksOf(source, theme) {
  const svg = render(`digraph { ${source} }`, { theme, enhance: true });
  return all(svg, /<text ([^>]*)/g).map((tag) => /fill="(.*?)"/.exec(tag)?.[1] ?? "black");
}

Deno.test("idPrefix starts every id and every reference to one, and changes nothing else", () => {
  const source = `digraph { a [style=filled fillcolor="red:blue" href="#node2" label=" id=\\"x"]
    b [href="#chapter"] a -> b [label=x labelaligned=true] }`;
  const svg = render(source, { idPrefix: "one-" });
  assert(idsOf(svg).every((id) => id.startsWith("one-")));
  assertEquals(all(svg, /(?:href="|url\()#([^")]*)/g), [
    "one-node2",
    "one-node1_l_0",
    "chapter",
    "one-edge1_p",
  ]);
  assertEquals(svg.replaceAll("one-", ""), render(source));
});

Deno.test("screen readers get a role, a name and what is visible", () => {
  const svg = enhanced(`digraph { label="Tea & cake" a [label="boil\\nwater"] secret [style=invis]
    a -> pour [label="<hot>"] }`);
  assertStringIncludes(svg, ' role="img" aria-label="Tea &amp; cake">');
  assertStringIncludes(
    svg,
    "<desc>2 nodes: boil water; pour. 1 edge: boil water to pour: &lt;hot&gt;.</desc>",
  );
});

Deno.test("links stay within a screen reader's reach, and have names", () => {
  const svg = enhanced('graph { a -- b [href="/why"] }');
  assertStringIncludes(svg, 'role="group" aria-label="Graph"');
  assertStringIncludes(svg, '<a xlink:href="/why" role="link" aria-label="/why">');
});

Deno.test("the light theme is Graphviz's picture where that is readable", () => {
  const source = "digraph { subgraph cluster { a [style=filled] } a -> b [label=x] }";
  assertEquals(render(source, { theme: "light" }), render(source));
});

Deno.test("the dark theme changes only the colours that are unset", () => {
  const svg = render("digraph { a -> b; b [color=black fontcolor=black] }", { theme: "dark" });
  assertEquals(all(svg, /<ellipse[^>]* stroke="(.*?)"/g), ["#f5f5f5", "black"]);
  assertEquals(all(svg, /<polygon fill="(.*?)"/g), ["#16181d", "#f5f5f5"]);
  assertEquals(inksOf('a [label=<x<font color="black">y</font>>]', "dark"), ["#f5f5f5", "black"]);
});

Deno.test("text stands out from the fill beneath it", () => {
  const on = (color, theme) => inksOf(`a [style=filled fillcolor="${color}"]`, theme)[0];
  for (const light of ["yellow", "rgb(90% 90% 90%)", "hsl(60 100% 50%)"]) {
    assertEquals(on(light, "dark"), "black");
  }
  for (const dark of ["navy", "rgb(0,0,99)", "hsl(240 100% 50%)"]) {
    assertEquals(on(dark, "light"), "#f5f5f5");
  }
  for (const faint of ["#00000010", "rgba(0,0,0,0.1)"]) assertEquals(on(faint, "light"), "black");
  assertEquals(inksOf("subgraph cluster { bgcolor=ivory a } b", "dark"), ["black", "#f5f5f5"]);
  assertEquals(inksOf("bgcolor=white a", "dark"), ["black"]);
  const table = '<table><tr><td bgcolor="ivory">x</td><td>y</td></tr></table>';
  assertEquals(inksOf(`a [label=<${table}>]`, "dark"), ["black", "#f5f5f5"]);
});

Deno.test("a gradient counts by both its ends, and a variable is taken to suit the theme", () => {
  const source = 'node [style=filled] a [fillcolor="grey:black"] b [fillcolor="var(--card)"]';
  assertEquals(inksOf(source, "light"), ["#f5f5f5", "black"]);
  assertEquals(inksOf(source, "dark"), ["#f5f5f5", "#f5f5f5"]);
});

Deno.test("a line that runs over both light and dark is grey", () => {
  const source = "digraph { subgraph cluster { bgcolor=black a } a -> b }";
  assertStringIncludes(render(source, { theme: "light" }), '<path fill="none" stroke="grey"');
});

Deno.test("the auto theme gives both colours where they differ", () => {
  assertEquals(inksOf("a; b [style=filled fillcolor=gold]", "auto"), [
    "light-dark(black,#f5f5f5)",
    "black",
  ]);
});

Deno.test("a graph without a title is named for screen readers by its name or kind", () => {
  const nameOf = (source) => all(enhanced(source), /aria-label="(.*?)"/g)[0];
  assertEquals(["graph Owls { a }", "graph { a }"].map(nameOf), ["Owls", "Graph"]);
});

Deno.test("the default fill stays under text whose colour the author chose", () => {
  const svg = render("graph { a [style=filled fontcolor=navy] }", { theme: "dark" });
  assertStringIncludes(svg, '<ellipse fill="lightgrey"');
});

Deno.test("responsive gives the svg element a class and a style, and changes nothing else", () => {
  for (const format of ["svg", "svg_inline"]) {
    const plain = render("graph { a }", { format });
    assertEquals(
      render("graph { a }", { format, responsive: true }),
      plain.replace(/<svg[^>]*/, '$& class="dotloom" style="max-width:100%;height:auto"'),
    );
  }
});

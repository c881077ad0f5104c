import { assertEquals, assertStringIncludes } from "@std/assert";
import { heard } from "../api/testing.ts";
import { check, createRenderer, dot, Graph, render, svg } from "../mod.ts";

Deno.test("where one colour fits, a list gives its first", () => {
  const statements = [
    (color) => `a [color="${color}"]`,
    (color) => `a [fontcolor="${color}"]`,
    (color) => `subgraph cluster { pencolor="${color}" a }`,
    (color) => `a -> b [fillcolor="${color}"]`,
    (color) => `a [label=<<table color="${color}"><tr><td>x</td></tr></table>>]`,
  ];
  for (const statement of statements) {
    for (const list of ["red:blue", "red;0.3:blue"]) {
      const { output, codes } = heard(`digraph { ${statement(list)} }`);
      assertEquals([output, codes], [render(`digraph { ${statement("red")} }`), ["color-list"]]);
    }
  }
  assertStringIncludes(render('graph { a [color="red:blue"] }', { exact: true }), '"red:blue"');
});

Deno.test("a list that is drawn in full is no correction", () => {
  const source = 'digraph { a [style=filled fillcolor="red:blue"] a -> b [color="red:blue"] }';
  assertEquals(heard(source).codes, []);
});

Deno.test("CSS colours pass through to SVG, even in a small renderer", () => {
  const small = createRenderer({ engines: [dot], formats: [svg] });
  const colors = [
    "currentColor",
    "var(--ink)",
    "var(--ink, #123)",
    "rgb(1, 2, 3)",
    "hsl(9deg 5% 5% / .5)",
  ];
  for (const color of colors) {
    const source = `graph { owl [color="${color}" fontcolor="${color}"] }`;
    assertStringIncludes(small.render(source), `stroke="${color}"`);
    assertStringIncludes(small.render(source), `fill="${color}">owl`);
    assertEquals([heard(source).codes, check(source)], [["css-color"], []]);
    assertStringIncludes(render(source, { exact: true }), 'stroke="#000000"');
    assertStringIncludes(render(source, { exact: true, enhance: true }), `stroke="${color}"`);
  }
});

Deno.test("anything else in a colour's place is black, with a warning", () => {
  const colors = [
    'rgb(1,2,3)" x="',
    "var(--a, url(//b))",
    "var(--a);b",
    "rgb(1,2)",
    "url(#a)",
    "currentColor\n",
  ];
  for (const color of colors) {
    const { output, codes } = heard(new Graph().node("owl", { color }));
    assertStringIncludes(output, 'stroke="#000000"');
    assertEquals(codes, ["attribute"]);
  }
});

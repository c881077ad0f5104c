import { assertEquals, assertThrows } from "@std/assert";
import { DotError, render } from "../../../mod.ts";

const DEFAULTS = [
  "shape=box, peripheries=2",
  'shape=star, labelloc=t, height=2, label="\\N\\l"',
  'shape=record, label="{\\N|x}"',
  "shape=point, xlabel=mark",
  "shape=plain, fontsize=30, label=<<table><tr><td>\\N</td></tr></table>>",
  "shape=circle, fixedsize=true, width=0.1",
  "shape=circle, fixedsize=shape, width=0.1, labelloc=b",
  "shape=nonesuch, fontname=Courier",
];

function draw(defaults, own, engine) {
  const names = ["11", "12", "a_much_longer_name", "13", "14"];
  const nodes = names.map((name) => `${name} [${own}]`).join("; ");
  const warnings = [];
  const source = `digraph { node [${defaults}]; ${nodes}; 11 -> 12 -> 12 -> 14 }`;
  const svg = render(source, { engine, onWarning: ({ message }) => warnings.push(message) });
  return { svg, warnings };
}

Deno.test("nodes that share a shape are drawn as if each were sized alone", () => {
  for (const engine of ["dot", "patchwork"]) {
    for (const defaults of DEFAULTS) {
      // A node with an attribute of its own cannot share the previous node's shape.
      assertEquals(draw(defaults, "", engine), draw(defaults, "custom=1", engine), defaults);
    }
  }
});

Deno.test("patchwork refuses outlines that are too long while it sizes them", () => {
  const source = "graph {\n node [peripheries=500]\n a\n b\n c\n}";
  const limits = { outputLength: 100_000 };
  const error = assertThrows(() => render(source, { engine: "patchwork", limits }), DotError);
  assertEquals([error.code, error.line], ["limit", 5]);
});

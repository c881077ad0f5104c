import { assert, assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { layoutAndWarnings } from "../testing.ts";

function twopi(body) {
  const { nodes, warnings } = layoutAndWarnings(`graph { ${body} }`, { engine: "twopi" });
  const inchesFrom = (root) =>
    nodes.map(({ x, y }) => Math.round(Math.hypot(x - nodes[root].x, y - nodes[root].y) / 72));
  return { inchesFrom, warnings };
}

Deno.test("twopi draws a chain of 25,000 nodes from its middle", () => {
  const chain = Array.from({ length: 24_999 }, (_, i) => `${i} -- ${i + 1}`).join(";");
  const inches = twopi(chain).inchesFrom(12_499);
  assertEquals([inches[0], inches.at(-1)], [12_499, 12_500]);
});

Deno.test("twopi reaches nodes that hang on edges with weight=0, and says so", () => {
  const { inchesFrom, warnings } = twopi("root=a; a -- b; b -- c [weight=0]; c -- d");
  assertEquals(inchesFrom(0), [0, 1, 2, 3]);
  assertEquals(warnings.length, 1);
});

Deno.test("twopi warns of a root that is not a node, and takes the centre", () => {
  const { inchesFrom, warnings } = twopi("root=z; a -- b -- c");
  assertEquals(inchesFrom(1), [1, 0, 1]);
  assert(warnings[0].includes('"z"'));
});

Deno.test("twopi draws a lone node beside a component with a marked root", () => {
  const text = render("graph { a [root=true]; a -- b; c }", { engine: "twopi", format: "plain" });
  assertEquals(text.match(/^node/gm).length, 3);
});

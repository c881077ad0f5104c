import { assert, assertEquals } from "@std/assert";
import { layout } from "../../mod.ts";

const nodesOf = (body) => layout(`graph { ${body} }`, { engine: "circo" }).nodes;
const spots = (nodes) => new Set(nodes.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)).size;

Deno.test("circo draws a block whose cut nodes took all of its edges away", () => {
  const nodes = nodesOf(`r -- a; a -- b -- c -- d -- e -- f -- a
    b -- b1 -- b2 -- b; d -- d1 -- d2 -- d; f -- f1 -- f2 -- f`);
  assertEquals(spots(nodes), 13);
});

Deno.test("circo gives nodes without size or distance finite positions", () => {
  const nodes = nodesOf(`mindist=0; node [shape=plain, label=""]; a -- {b c d}; b -- c`);
  assert(nodes.every(({ x, y }) => Number.isFinite(x + y)));
});

Deno.test("circo draws a chain that is deeper than the call stack", () => {
  const length = 12_000;
  const chain = Array.from({ length }, (_, i) => `${i} -- ${i + 1}`).join(";");
  assertEquals(spots(nodesOf(chain)), length + 1);
});

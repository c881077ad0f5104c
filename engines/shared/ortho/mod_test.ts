import { assert, assertEquals } from "@std/assert";
import { layout } from "../../../mod.ts";

Deno.test("an edge is drawn even when a neighbour's label walls its tail in", () => {
  const source = `graph {
    splines=ortho; a [pos="0,0"]; a -- b
    b [pos="50,10" shape=plain fixedsize=shape label=WWWW fontsize=60]
  }`;
  const { nodes: [a], edges: [{ splines }] } = layout(source, { engine: "nop" });
  assertEquals(splines.map(({ length }) => length), [4]);
  const [[start]] = splines;
  assert(Math.abs(start.x - a.x) <= a.width / 2 && Math.abs(start.y - a.y) <= a.height / 2);
});

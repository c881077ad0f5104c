import { assertEquals } from "@std/assert";
import { layout } from "../../mod.ts";

const options = { engine: "osage" };

Deno.test("sortv orders nodes and clusters together", () => {
  const { nodes } = layout(
    "graph { packmode=array_u3; a [sortv=3]; b [sortv=1]; subgraph cluster { sortv=2; c } }",
    options,
  );
  assertEquals(nodes.toSorted((a, b) => a.x - b.x).map(({ name }) => name), ["b", "c", "a"]);
});

Deno.test("packmode=aspect, on which Graphviz crashes, packs as graph does", () => {
  const under = (mode) => layout(`graph { packmode="${mode}"; a; b; c }`, options);
  assertEquals(under("aspect").nodes, under("graph").nodes);
});

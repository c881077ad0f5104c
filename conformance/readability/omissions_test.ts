import { assertEquals } from "@std/assert";
import { layout, parse } from "../../mod.ts";
import { omission } from "./omissions.ts";

function omitted(statements, change) {
  const graph = parse(`digraph { ${statements} }`);
  const byDot = layout(graph);
  const edges = byDot.edges.map((edge) => ({ ...edge, ...change }));
  return omission({ ...byDot, edges }, byDot, graph);
}

Deno.test("an edge or a label that only dot draws is named", () => {
  assertEquals(omitted("a -> b [label=x]", {}), undefined);
  assertEquals(omitted("a -> b", { splines: [] }), "edge 1, a -> b");
  assertEquals(omitted("a -> b [label=x]", { label: null }), "the label of edge 1, a -> b");
});

Deno.test("an invisible or concentrated edge need not be drawn", () => {
  assertEquals(omitted("a -> b [style=invis]", { splines: [] }), undefined);
  assertEquals(omitted("concentrate=true; a -> b", { splines: [] }), undefined);
});

Deno.test("an edge may end at a cluster in place of a node of that name", () => {
  const graph = parse("digraph { subgraph cluster_x { a } b -> cluster_x }");
  assertEquals(omission(layout(graph, { engine: "loom" }), layout(graph), graph), undefined);
});

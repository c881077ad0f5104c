import { assertEquals } from "@std/assert";
import { layout, parse } from "../../../mod.ts";
import { measure } from "../measures.ts";
import { positionedGraph } from "./drawing.ts";
import { placedLayout, problemOf } from "./problem.ts";

Deno.test("a peer is given dot's sizes, gaps and nesting", () => {
  const graph = parse(`digraph { rankdir=LR; ranksep="1 equally"; a [width=2]
    subgraph cluster_x { b; subgraph cluster_y { label=y; labeljust=r; labelloc=b; c } }
    a -> c [label=far] }`);
  const byDot = layout(graph);
  const { direction, nodeGap, rankGap, clusters, nodes, edges } = problemOf(graph, byDot);
  assertEquals([direction, nodeGap, rankGap], ["LR", 18, 72]);
  assertEquals(nodes.map(({ width, parent }) => [width, parent]), [[144, -1], [54, 0], [54, 1]]);
  assertEquals(clusters.map(({ parent }) => parent), [-1, 0]);
  assertEquals([clusters[1].title.across, clusters[1].title.down], [1, 1]);
  const { width, height } = byDot.edges[0].label;
  assertEquals(edges, [{ tail: 0, head: 2, labels: { label: { width, height } } }]);
});

Deno.test("a peer's answer is measured and drawn where it says", () => {
  const graph = parse("digraph { a -> b }");
  const corners = [{ x: 100, y: 118 }, { x: 100, y: 200 }, { x: 273, y: 200 }];
  const placed = placedLayout(layout(graph), {
    clusters: [],
    nodes: [{ x: 100, y: 100 }, { x: 300, y: 200 }],
    edges: [{ corners, labels: {} }],
  });
  const { faults, area, length, bends } = measure(placed);
  assertEquals([faults, area, Math.round(length), bends], [0, 254 * 136, 82 + 173, 1]);

  const { nodes, edges } = layout(positionedGraph(graph, placed), { engine: "nop2" });
  assertEquals(nodes.map(({ x, y }) => [x, y]), [[27, 18], [227, 118]]);
  assertEquals(edges[0].arrowheads[0].tip, { x: 200, y: 118 });
});

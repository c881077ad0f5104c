import { assert, assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { layoutAndWarnings } from "../testing.ts";

const fdp = (body) => layoutAndWarnings(`graph { ${body} }`, { engine: "fdp" });

Deno.test("an edge that ends at a cluster names it, and adds no node", () => {
  const { nodes, edges: [edge], clusters } = fdp("subgraph cluster_x { a } b -- cluster_x");
  assertEquals(nodes.map(({ name }) => name), ["a", "b"]);
  assertEquals(clusters[0].nodes, ["a"]);
  assertEquals([edge.tailCluster, edge.head, edge.headCluster], [null, "cluster_x", "cluster_x"]);
});

Deno.test("an edge from inside a cluster to its name is kept, with a warning", () => {
  const { edges, warnings } = fdp("subgraph cluster_x { a } a -- cluster_x; b -- cluster_x");
  assertEquals(edges.map(({ splines }) => splines.length), [1, 1]);
  assertEquals(warnings.length, 1);
});

Deno.test("a node in two clusters stays in the first, with a warning", () => {
  const { clusters, warnings } = fdp("subgraph cluster_x { a -- b } subgraph cluster_y { b -- c }");
  assertEquals(clusters.map(({ nodes }) => nodes), [["a", "b"], ["c"]]);
  assert(warnings[0].includes('"b" is already in cluster "cluster_x"'));
});

Deno.test("a start that fdp does not support is ignored, with a warning", () => {
  const { nodes, warnings } = fdp("start=regular; a -- b -- c");
  assertEquals(nodes, fdp("a -- b -- c").nodes);
  assertEquals(warnings, ["fdp only supports start=random"]);
});

Deno.test("extreme values give finite positions", () => {
  const bodies = [
    "K=0; T0=1; subgraph cluster_x { a -- b } b -- c",
    'a [pos="1,1!"]; b [pos="1,1!"]; a -- b',
    "K=1e200; a -- b -- c",
    'node [shape=plain, label=""]; sep="+0"; edge [len=0]; a -- b -- c',
  ];
  for (const body of bodies) {
    assert(!/NaN|Infinity/.test(render(`graph { ${body} }`, { engine: "fdp" })), body);
  }
});

Deno.test("splines=compound draws an edge that has nothing to avoid", () => {
  const { edges: [edge] } = fdp("splines=compound; subgraph cluster_x { a -- b }");
  assertEquals(edge.splines.map((points) => points.length), [4]);
});

Deno.test("clusters that are nested deeply each hold the next", () => {
  const depth = 60;
  const opening = Array.from({ length: depth }, (_, i) => `subgraph cluster_${i} {`).join("");
  const { clusters } = fdp(`${opening} a ${"}".repeat(depth)} a -- b`);
  const widths = clusters.map(({ width }) => Math.round(width));
  assertEquals(widths, widths.map((_, i) => 54 + 16 * (depth - i)));
});

Deno.test("start=random without a seed takes it from the clock", () => {
  const { now } = Date;
  Date.now = () => 7000;
  try {
    const from = (start) => render(`graph { start=${start}; a -- b -- c }`, { engine: "fdp" });
    assertEquals(from("random"), from("7"));
  } finally {
    Date.now = now;
  }
});

Deno.test("an inputscale that would overflow pinned positions counts as 1e-12", () => {
  const { nodes: [a, b] } = fdp(`inputscale="1e-308"; a [pos="0,0!"] b [pos="1,0!"] a -- b`);
  assertEquals(Math.round((b.x - a.x) / 72), 1e12);
});

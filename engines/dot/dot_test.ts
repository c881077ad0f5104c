/** Valid graphs of which Graphviz loses a part, so that there is no stored output to compare with. */

import { assert, assertEquals } from "@std/assert";
import { layout } from "../../mod.ts";

function gapBetween(point, { x, y, width, height }) {
  return Math.max(Math.abs(point.x - x) - width / 2, Math.abs(point.y - y) - height / 2, 0);
}

function assertEdgesJoinTheirNodes(source) {
  const { nodes, edges } = layout(source);
  for (const { tail, head, splines: [points], arrowheads } of edges) {
    const end = (name, point) => arrowheads.find(({ end }) => end === name)?.tip ?? point;
    const node = (wanted) => nodes.find(({ name }) => name === wanted);
    assert(gapBetween(end("tail", points[0]), node(tail)) < 3, `${tail} in ${source}`);
    assert(gapBetween(end("head", points.at(-1)), node(head)) < 3, `${head} in ${source}`);
  }
}

Deno.test("flat edges between neighbouring records are drawn, in every direction", () => {
  const edges = [
    "a -> b",
    "b -> a [label=x]",
    "a -> b; a -> b",
    "a:p -> b:q",
    "b:p:s -> a:q:n [label=x]",
  ];
  for (const rankdir of ["TB", "LR", "BT", "RL"]) {
    for (const statements of edges) {
      assertEdgesJoinTheirNodes(`digraph {
        rankdir=${rankdir}; node [shape=record label="<p> one|<q> two"]
        { rank=same; a; b } ${statements}
      }`);
    }
  }
});

Deno.test("edges that share a port from opposite sides are drawn", () => {
  assertEdgesJoinTheirNodes("digraph { edge [samehead=s]; a -> b; b -> c; c -> b }");
});

Deno.test("curved edges that differ only in their ports are all drawn", () => {
  for (
    const statements of ["{ rank=same; a -> c -> b } a:n -> b; a:s -> b", "a:e -> a; a:w -> a"]
  ) {
    assertEdgesJoinTheirNodes(`digraph { splines=curved; ${statements} }`);
  }
});

Deno.test("a graph is drawn even if rank sets empty a rank of its clusters", () => {
  assertEdgesJoinTheirNodes(`digraph {
    rankdir=RL
    subgraph cluster_0 { b; subgraph cluster_1 { a; d; subgraph cluster_2 { e } } }
    subgraph cluster_3 { c; f }
    { rank=source; e; c } { rank=source; c; a }
    c -> f -> e -> b -> d
  }`);
});

Deno.test("edges for which no way is found are drawn straight", () => {
  const graphs = [
    "node [shape=plain]; { rank=same; a -> b:sw }",
    "{ rank=max; a; d } { rank=max; d; b } d -> b; a -> b; a -> b [label=wide_label]",
    "rankdir=LR; node [shape=point]; a [width=2]; { rank=same; a -> b; a -> b; b -> a [label=wide] }",
  ];
  for (const statements of graphs) assertEdgesJoinTheirNodes(`digraph { ${statements} }`);
});

Deno.test("packed components keep their clusters under newrank", () => {
  const { clusters } = layout("digraph { pack=true; newrank=true; a; subgraph cluster_x { b } }");
  assertEquals(clusters.map(({ name }) => name), ["cluster_x"]);
});

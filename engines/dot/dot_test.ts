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

Deno.test("edges reach a record whose shared point falls beside its fields", () => {
  assertEdgesJoinTheirNodes(`digraph {
    rankdir=LR; hub [shape=record]
    b -> hub; edge [samehead=s]; a -> hub -> c -> hub
  }`);
});

Deno.test("curved edges that differ only in their ports are all drawn", () => {
  for (
    const statements of ["{ rank=same; a -> c -> b } a:n -> b; a:s -> b", "a:e -> a; a:w -> a"]
  ) {
    assertEdgesJoinTheirNodes(`digraph { splines=curved; ${statements} }`);
  }
});

Deno.test("a flat edge against the `ordering` is drawn once, with ports or as a curve", () => {
  for (const statements of ["c -> d:s", "splines=curved; c -> d"]) {
    const source = `digraph {
      ordering=out; a; subgraph cluster { b -> d } b -> c; ${statements}; a -> c
    }`;
    assertEdgesJoinTheirNodes(source);
    assertEquals(layout(source).edges.map(({ splines }) => splines.length), [1, 1, 1, 1]);
  }
});

Deno.test("like flat edges into a cluster are drawn with an unlike one between them", () => {
  assertEdgesJoinTheirNodes(`digraph {
    newrank=true; subgraph cluster { a -> b } { rank=same; c; b }
    c -> b; c -> b [label=x]; c -> b
  }`);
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

Deno.test("every edge has a route where Graphviz's geometry breaks down", () => {
  const small = 'label="<p>a|{<q>b|c}" fixedsize=true';
  const graphs = [
    // Labels that cannot all lie between their ends.
    "d -> e; a -> d [label=x]; f -> j; k -> c; a -> f; a -> c [label=x]; e -> g -> a; " +
    "{ rank=same; a; c; d; e; f; g }",
    // Arrowheads that miss their cluster's border.
    "rankdir=RL; compound=true; edge [minlen=0]; c; subgraph cluster_0 { d -> f } " +
    "d:w -> a:w [ltail=cluster_0 dir=both]; a -> c",
    // Corridors that are too narrow, fall apart, or turn back.
    `d [${small}]; f [${small} shape=record width=0.2]; d -> f:c [minlen=0 label=x]`,
    "edge [label=load sametail=t]; { rank=source; a [shape=polygon width=0.2 skew=-3 " +
    "fixedsize=true]; d } a -> d:n",
    `{ rank=same; f; b [shape=polygon ${small} distortion=4] } b:sw -> f`,
    "rankdir=RL; d:ne -> a:w; " +
    `{ rank=same; a [shape=record height=0.2 ${small}]; d [shape=record height=1.2] }`,
    "b -> f:w [constraint=false]; a [shape=house]; e -> b; { rank=same; b; e }",
    `{ rank=same; a [${small}]; g [${small}] } g:se -> a:n [label=x]`,
    "rankdir=LR; k -> t; t -> k; g -> k; t:n -> f:s; k:n -> j; j [width=1.5]; " +
    "{ rank=source; j; b } { rank=sink; a; b } f -> a; { rank=same; a; f }",
    // A shared port that lies in no field.
    "i:w -> a [samehead=s]; g -> a [samehead=s]; a [shape=record fixedsize=true width=0]",
  ];
  for (const statements of graphs) {
    for (const { splines: [points] } of layout(`digraph { ${statements} }`).edges) {
      assert(points.length >= 4 && points.some(({ x, y }) => x > 0 && y > 0), statements);
    }
  }
});

Deno.test("of two concentrated flat edges with a port, one is drawn", () => {
  const { edges } = layout("digraph { concentrate=true; { rank=same; c -> a:se; c -> a:se } }");
  assertEquals(edges.map(({ splines }) => splines.length), [1, 0]);
});

Deno.test("packed components keep their clusters under newrank", () => {
  const { clusters } = layout("digraph { pack=true; newrank=true; a; subgraph cluster_x { b } }");
  assertEquals(clusters.map(({ name }) => name), ["cluster_x"]);
});

Deno.test("a flat edge with no room to pass its neighbours' labels is drawn straight", () => {
  assertEdgesJoinTheirNodes(`digraph {
    rankdir=LR; { rank=same; a [height=3]; b }
    b -> a [label="a long label here"]; a -> b; a -> b [label=x]
  }`);
});

import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { findFaults, isGrave } from "../../conformance/faults/mod.ts";
import { generateGraph } from "../../conformance/generate/graph.ts";
import { toDot } from "../../conformance/generate/statement.ts";
import { tangle } from "../../conformance/generate/tangle.ts";
import { measure } from "../../conformance/readability/measures.ts";
import { check, createRenderer, formats, layout, loom, render, svg } from "../../mod.ts";

/** The layout, with each node and cluster also under its name. */
function draw(statements, options = {}) {
  const picture = layout(`digraph { ${statements} }`, { engine: "loom", ...options });
  const named = [...picture.nodes, ...picture.clusters].map((part) => [part.name, part]);
  return { ...Object.fromEntries(named), ...picture };
}

const range = (count, text) => Array.from({ length: count }, (_, at) => text(at)).join("; ");
const orderBy = (parts, axis) =>
  parts.toSorted((a, b) => a[axis] - b[axis]).map(({ name }) => name);
const tipOf = ({ arrowheads }) => arrowheads.find(({ end }) => end === "head").tip;

Deno.test("loom is chosen by the option, by the graph, or as a value, and writes every format", () => {
  const source = "digraph { a -> b [label=x]; a -> cluster_c; subgraph cluster_c { d } }";
  const expected = render(source, { engine: "loom" });
  assertEquals(render(source.replace("{", "{ layout=loom;")), expected);
  assertEquals(
    createRenderer({ engines: [loom], formats: [svg] }).render(source, { engine: "loom" }),
    expected,
  );
  for (const { names: [format] } of formats) {
    assertEquals(typeof render(source, { engine: "loom", format }), "string");
  }
  assertEquals(check("digraph { layout=loom; aspect=2; keeporder=true; rankdir=LR }"), []);
});

Deno.test("tangles have no fault, in any direction", () => {
  for (let index = 0; index < 160; index++) {
    const graphAttributes = { rankdir: ["TB", "LR", "BT", "RL"][index % 4] };
    const source = tangle(3, index);
    assertEquals(findFaults(layout(source, { engine: "loom", graphAttributes })), [], source);
  }
});

Deno.test("graphs with every attribute are drawn whole, and the same each time", () => {
  for (let index = 0; index < 150; index++) {
    const source = toDot(generateGraph("dot", 3, index));
    const graphAttributes = { layout: "loom", splines: true, concentrate: false };
    const picture = layout(source, { graphAttributes });
    assertEquals(layout(source, { graphAttributes }), picture, source);
    assert(picture.edges.every(({ splines }) => splines.length === 1), source);
    const faults = findFaults(picture).filter(isGrave).filter(({ kind }) =>
      !kind.includes("label")
    );
    assertEquals(faults, [], source);
  }
});

Deno.test("nodes and clusters keep their written order where that costs no crossing", () => {
  const { nodes } = draw("rankdir=LR; subgraph cluster { w1; w2; w3 } in -> { w1 w2 w3 } -> out");
  assertEquals(orderBy(nodes.slice(0, 3), "y"), ["w1", "w2", "w3"]);
  const { clusters } = draw(
    `${range(3, (at) => `subgraph cluster_${at} { n${at} }`)} top -> { n2 n0 n1 }`,
  );
  assertEquals(orderBy(clusters, "x"), ["cluster_0", "cluster_1", "cluster_2"]);
});

Deno.test("keeporder makes the written order binding", () => {
  const statements = "a; b; c; d; a -> d; b -> c; top -> { a b }";
  assertEquals(measure(draw(statements)).crossings, 0);
  const bound = draw(`keeporder=true; ${statements}`);
  assert(bound.a.x < bound.b.x && bound.c.x < bound.d.x);
  assertEquals(measure(bound).crossings, 1);
});

Deno.test("a node changes its rank to save a crossing, unless a rank set holds it", () => {
  const statements = "s -> t -> top -> { a b }; { a b } -> { c d }";
  assertEquals(measure(draw(statements)).crossings, 0);
  const held = draw(`${statements} { rank=same; a; b } { rank=same; c; d }`);
  assertEquals([held.c.y, measure(held).crossings], [held.d.y, 1]);
});

Deno.test("ranks follow minlen, constraint and the sets at the ends", () => {
  const { a, b, c, d, first, last } = draw(`a -> b; a -> c [minlen=3]; a -> d [constraint=false]
    b -> first; last -> a; { rank=source; first } { rank=sink; last }`);
  assert(first.y < a.y && last.y > c.y);
  assertAlmostEquals(c.y - a.y, 3 * (b.y - a.y), 40);
  assertEquals(d.y <= a.y, true);
});

Deno.test("flat edges and ordering decide what is on the left", () => {
  const flat = draw("a; b; c; { rank=same; c -> b -> a }");
  assertEquals(orderBy(flat.nodes, "x"), ["c", "b", "a"]);
  const { nodes } = draw("ordering=out; a; b; c; top -> c; top -> a; top -> b");
  assertEquals(orderBy(nodes.slice(0, 3), "x"), ["c", "a", "b"]);
});

Deno.test("a heavy edge and a group are straight, and a parent is between its children", () => {
  const heavy = draw("a -> b; a -> c; a -> d [weight=10]");
  assertEquals(heavy.a.x, heavy.d.x);
  const grouped = draw("a [group=g]; b [group=g]; a -> { b c d }");
  assertEquals(grouped.a.x, grouped.b.x);
  const { left, right, join, end } = draw("subgraph cluster { { left right } -> join -> end }");
  assertAlmostEquals(join.x, (left.x + right.x) / 2, 1);
  assertEquals(end.x, join.x);
});

Deno.test("a label keeps a gap from its own edge", () => {
  const { edges: [{ label, splines: [[start]] }] } = draw("a -> b [label=text]");
  assertAlmostEquals(label.x - label.width / 2 - start.x, 5, 0.1);
});

Deno.test("edges go round a title that is wider than the cluster's nodes", () => {
  for (const settings of ["", "labelloc=b", "rankdir=LR", "rankdir=BT"]) {
    const picture = draw(`${settings}
      subgraph cluster { label="A title that is far too long"; a -> b } x -> a; x -> b; b -> y; a -> y`);
    assertEquals(findFaults(picture), [], settings);
  }
});

Deno.test("many labelled loops and parallel edges get their room", () => {
  const edges = range(8, (at) => `a -> a [label=loop${at}]; a -> b [label=go${at}]; b -> a`);
  for (const rankdir of ["TB", "LR"]) {
    assertEquals(findFaults(draw(`rankdir=${rankdir}; top -> { a c } ${edges}; c -> b`)), []);
  }
  const ports = ["n", "e", "s", "w", "ne"];
  const loops = ports.flatMap((tail) =>
    [tail, "s"].map((head) => `a:${tail} -> a:${head} [label=x]`)
  );
  assertEquals(findFaults(draw(`b -> { a c } ${loops.join("; ")}`)).filter(isGrave), []);
});

Deno.test("labels at the ends of a crowded fan get a row of their own", () => {
  const fan = range(12, (at) => `hub -> n${at} [taillabel="label ${at}"]`);
  assertEquals(findFaults(draw(fan)), []);
});

Deno.test("an edge at a cluster ends on its border, with the whole cluster below", () => {
  const cluster = "subgraph cluster_c { a -> b }";
  for (const edge of ["x -> cluster_c", "compound=true; x -> b [lhead=cluster_c]"]) {
    const { x, a, cluster_c: box, edges, nodes } = draw(`${cluster} ${edge}`);
    assertEquals(nodes.map(({ name }) => name), ["a", "b", "x"]);
    assert(x.y < a.y);
    assertAlmostEquals(tipOf(edges[1]).y, box.y - box.height / 2, 0.01);
    assertAlmostEquals(tipOf(edges[1]).x, box.x, 1);
  }
});

Deno.test("the name of a cluster takes no room as a node", () => {
  const clusters = "subgraph cluster_a { a } subgraph cluster_b { b }";
  const onWarning = ({ message }) => assert(false, message);
  const { width, cluster_a } = draw(`${clusters} cluster_a -> cluster_b`, { onWarning });
  assertEquals(width, cluster_a.width);
});

Deno.test("arches between the same two nodes do not cross", () => {
  assertEquals(measure(draw("{ rank=same; a -> b -> c; a -> c; a -> c; c -> a }")).crossings, 0);
});

Deno.test("an edge leaves and meets its ports, whichever way they face", () => {
  const sides = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };
  for (const [port, [across, down]] of Object.entries(sides)) {
    const picture = draw(`node [shape=box]; a:${port} -> b:${port}; a -> { c d }`);
    const { a, b, edges: [edge] } = picture;
    for (const [point, node] of [[edge.splines[0][0], a], [tipOf(edge), b]]) {
      assertAlmostEquals(point.x, node.x + across * node.width / 2, 1);
      assertAlmostEquals(point.y, node.y + down * node.height / 2, 1);
    }
    assertEquals(findFaults(picture), []);
  }
});

Deno.test("concentrate draws opposite edges as one with two arrowheads", () => {
  const { edges } = draw("concentrate=true; a -> b; b -> a");
  assertEquals(edges.map(({ splines, arrowheads }) => [splines.length, arrowheads.length]), [
    [1, 2],
    [0, 0],
  ]);
});

Deno.test("splines=none places the labels and draws no edge", () => {
  const { a, b, edges: [{ splines, label }] } = draw("splines=none; rankdir=LR; a -> b [label=x]");
  assertEquals(splines, []);
  assert(a.x < label.x && label.x < b.x);
});

Deno.test("aspect staggers a fan, folds a chain and packs parts", () => {
  const graphs = [
    range(30, (at) => `hub -> leaf${at}`),
    range(40, (at) => `n${at} -> n${at + 1}`),
    range(24, (at) => `a${at} -> b${at}`),
  ];
  for (const statements of graphs) {
    for (const [aspect, rankdir] of [[1.5, "TB"], [0.7, "TB"], [1.5, "LR"]]) {
      const picture = draw(`aspect=${aspect}; rankdir=${rankdir}; ${statements}`);
      const miss = picture.width / picture.height / aspect;
      assert(miss > 0.75 && miss < 1.33, `${miss} for ${aspect} ${rankdir} ${statements}`);
      assertEquals(findFaults(picture), []);
    }
  }
});

Deno.test("what cannot be honoured gets a warning", () => {
  const heard = [];
  draw("aspect=wide; subgraph cluster_a { n } subgraph cluster_b { n; m }", {
    onWarning: ({ message }) => heard.push(message),
  });
  assertEquals(heard, [
    'aspect "wide" is not a positive number',
    'node "n" is already in cluster "cluster_a", so it is not drawn in "cluster_b"',
  ]);
});

Deno.test("loom reports its phases and obeys the limits", () => {
  const phases = new Set();
  draw("a -> b", { onProgress: ({ phase }) => phases.add(phase) });
  assertEquals([...phases].slice(0, 5), [
    "sizing",
    "ranking",
    "ordering",
    "positioning",
    "routing",
  ]);
  const dense = range(200, (at) => `a${at % 17} -> b${at * 7 % 23}`);
  assertThrows(() => draw(dense, { limits: { work: 1e6 } }), Error, "during ordering");
  assertThrows(() => draw("a -> b [minlen=1000000000]"), Error, "virtual nodes");
});

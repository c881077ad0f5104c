import { assert, assertEquals, assertThrows } from "@std/assert";
import { Drand48 } from "../core/math/random/drand48.ts";
import { DotError, Graph, layout, parse, render } from "../mod.ts";
import { acyclic, ccomps, components, gvpack, tred, unflatten } from "./mod.ts";
import { printGraph } from "./output.ts";

const edgesOf = ({ edges }) => edges.map(({ tail, head }) => tail + head).join(" ");
const namesOf = ({ nodes }) => nodes.map(({ name }) => name).join("");
const drawn = (source) => render(source, { format: "dot" });

function randomDigraph(seed) {
  const random = new Drand48(seed);
  const name = () => "abcdefg"[Math.floor(7 * random.next())];
  const graph = new Graph();
  for (let count = 0; count < 12; count++) graph.edge(name(), name());
  return graph;
}

/** Every pair of different nodes with a path between them. */
function reachOf({ edges }) {
  const pairs = new Set(edges.map(({ tail, head }) => tail + head));
  for (const [from, to] of pairs) {
    for (const { tail, head } of edges) if (tail === to) pairs.add(from + head);
  }
  return new Set([...pairs].filter(([from, to]) => from !== to));
}

Deno.test("acyclic leaves no cycle, and tred then leaves just the edges that are needed", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const graph = randomDigraph(seed);
    const before = String(graph);
    assertEquals(reachOf(tred(graph)), reachOf(graph));
    const forward = acyclic(graph);
    const reach = reachOf(forward);
    assertEquals(forward.edges.length, 12);
    assert([...reach].every(([from, to]) => !reach.has(to + from)));
    const reduced = tred(forward);
    assertEquals(reachOf(reduced), reach);
    for (const { tail, head } of reduced.edges.filter(({ tail, head }) => tail !== head)) {
      assert(reachOf(reduced.clone().removeEdge(tail, head)).size < reach.size);
    }
    assertEquals(String(graph), before);
  }
});

Deno.test("tred says what it removes, and warns of a cycle", () => {
  const [removed, warnings] = [[], []];
  const reduced = tred("digraph { a -> b -> c -> b; a -> c; a -> b }", {
    onRemove: ({ tail, head }) => removed.push(tail + head),
    onWarning: ({ message }) => warnings.push(message),
  });
  assertEquals([edgesOf(reduced), removed], ["ab bc cb", ["ab", "ac"]]);
  assertEquals(warnings.map((message) => message.includes("c -> b closes a cycle")), [true]);
});

Deno.test("a long chain overflows no stack", () => {
  const graph = new Graph();
  for (let index = 0; index < 20_000; index++) graph.edge(`${index}`, `${(index + 1) % 20_000}`);
  assertEquals(acyclic(graph).findEdges("0", "19999").length, 1);
  assertEquals(components(graph).length, 1);
  assertThrows(() => tred(graph, { limits: { work: 100_000 } }), DotError, "limits.work");
});

Deno.test("a reversed edge keeps its ports at their nodes, and takes no later default", () => {
  const graph = acyclic("digraph { a -> b; b -> a:n [label=L]; edge [color=red] }");
  assertEquals(graph.edges[1].attributes, { color: "", label: "L", tailport: "n" });
});

Deno.test("an edge whose key is taken is reversed all the same, unless exact", () => {
  const source = "digraph { a -> b [key=0]; b -> a [key=0] }";
  assertEquals(edgesOf(acyclic(source)), "ab ab");
  assertEquals(edgesOf(acyclic(source, { exact: true })), "ab");
  assertEquals(edgesOf(acyclic("strict digraph { a -> b -> a }")), "ab");
});

Deno.test("unflatten staggers leaves and fans, and chains lone nodes", () => {
  const source = "digraph { a -> { b c d }; d -> e; a -> f [minlen=5]; v w x y z }";
  const lengths = (options) =>
    unflatten(source, options).edges.map(({ attributes }) => attributes.minlen ?? "-").join("");
  assertEquals(lengths({ stagger: 3 }), "12-15");
  assertEquals(lengths({ stagger: 3, fanout: true }), "12315");
  assertEquals(edgesOf(unflatten(source, { chain: 2 })), "ab ac ad de af vw wx yz");
});

Deno.test("a chain takes no default length", () => {
  const { nodes: [a, b] } = layout(unflatten("digraph { edge [minlen=0]; a b }", { chain: 1 }));
  assertEquals(b.y - a.y, 72);
});

Deno.test("components keep their parts of subgraphs, and what defaults gave them", () => {
  const source = "graph G { subgraph cluster_x { label=X; node [shape=box]; a b } a -- c; d }";
  const [first, ...others] = components(source);
  assertEquals([first, ...others].map(namesOf), ["ac", "b", "d"]);
  assertEquals(first.findSubgraph("cluster_x").attributes.label, "X");
  assertEquals(first.findNode("a").attributes.shape, "box");
  assertEquals(components(source, { clusters: true }).map(namesOf), ["abc", "d"]);
  assertEquals(namesOf(ccomps(source).findSubgraph("G_cc_0")), "ac");
});

Deno.test("ccomps doubles no edge of a subgraph", () => {
  assertEquals(edgesOf(ccomps("graph { subgraph s { a -- b } }")), "ab");
});

Deno.test("a node that came before a default label keeps its name as its label", () => {
  const [graph] = components("graph { a; node [label=x]; a -- b }");
  assertEquals(graph.nodes.map(({ attributes }) => attributes.label), ["\\N", "x"]);
  assertEquals(printGraph(parse("graph { a }"), {}), "graph {\n\ta;\n}\n");
});

Deno.test("gvpack moves graphs apart, and a node that it renames looks as it did", () => {
  const part = drawn("digraph { subgraph cluster_x { a -> b } }");
  for (const mode of ["cluster", "graph", "array_c2"]) {
    const packed = gvpack([part, part], { mode });
    const { clusters: [one, two], nodes } = layout(packed, { engine: "nop2" });
    assert(Math.abs(one.x - two.x) >= one.width || Math.abs(one.y - two.y) >= one.height, mode);
    assertEquals(nodes.map(({ name }) => name), ["a", "b", "a_gv1", "b_gv1"]);
    assertEquals(render(packed, { engine: "nop2" }).match(/>a<\/text>/g).length, 2);
  }
});

Deno.test("gvpack merges no two nodes, and keeps a title as HTML", () => {
  const merged = gvpack(["graph { label=<<b>T</b>>; a a_gv1 }", "graph { label=<<b>T</b>>; a }"], {
    mode: "none",
  });
  assertEquals(merged.nodes.map(({ name }) => name), ["a", "a_gv1", "a_gv2"]);
  assertEquals(merged.attributes.label, { html: "<b>T</b>" });
});

Deno.test("filters name what is wrong with their input", () => {
  assertThrows(() => tred("graph { a }"), DotError, "needs a digraph");
  assertThrows(() => acyclic("graph { a }"), DotError, "needs a digraph");
  assertThrows(() => unflatten("graph { a }", { stagger: -1 }), DotError, "stagger");
  assertThrows(() => unflatten("graph { a }", { stager: 1 }), DotError, 'unknown option "stager"');
  assertThrows(() => gvpack(["graph { a }"]), DotError, "needs pos");
  assertThrows(
    () => gvpack(["graph { a }", "digraph { b }"]),
    DotError,
    "cannot be packed together",
  );
  assertThrows(() => gvpack([drawn("graph { a }")], { mode: "aray" }), DotError, "unknown mode");
});

import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { check, DotError, Graph, html, parse, render, renderFormats } from "../mod.ts";
import { addRandomStatements, makeRandomEdits, randomStart } from "./testing.ts";

/** Between them they show ids, serial names, declared attributes and defaults. */
const outputs = (input, options) => renderFormats(input, ["svg", "json0", "canon"], options);

function assertAsWritten(graph, source) {
  assertEquals(outputs(graph), outputs(source));
  assertEquals(outputs(graph.clone()), outputs(source));
  assertEquals(outputs(String(graph)), outputs(source));
}

/** A name with `%` is as good as none. */
function contentOf({ name, attributes, nodes, edges, subgraphs }) {
  const title = name?.replace(/^%\d.*/, "") ?? "";
  return { title, attributes, nodes, edges, subgraphs: subgraphs.map(contentOf) };
}

Deno.test("a node goes with its edges, and leaves no trace in ids, names or attributes", () => {
  const graph = parse("digraph { a -> x [label=L]; x [xlabel=X]; { rank=same; x b } b -> a }");
  assertAsWritten(graph.removeNode("x"), "digraph { a; { rank=same; b } b -> a }");
});

Deno.test("a name that was removed starts afresh", () => {
  const graph = parse("strict digraph { a [color=red]; a -> b [color=red] }").removeNode("a");
  assertEquals(graph.findNode("a"), undefined);
  assertAsWritten(graph.edge("a", "b"), "strict digraph { b; a -> b }");
  assertAsWritten(graph.removeEdge("a", "b").edge("a", "b"), "strict digraph { b; a -> b }");
});

Deno.test("edges are removed by their ends, by key, or one by one", () => {
  const source = "graph { a -- b [label=1]; b -- a [label=2]; a -- b [key=k label=3] }";
  const labels = ({ edges }) => edges.map(({ attributes }) => attributes.label);
  assertAsWritten(parse(source).removeEdge("b", "a"), "graph { a b }");
  assertEquals(labels(parse(source).removeEdge("a", "b", "k")), ["1", "2"]);

  const graph = parse(source);
  const [first, second] = graph.edges;
  render(graph.removeEdge(first));
  assertEquals(labels(graph.setEdge(second, { label: "two" })), ["two", "3"]);
  assertThrows(() => graph.removeEdge(first), DotError, "is not in the graph");
  assertThrows(() => graph.clone().removeEdge(second), DotError, "is not in the graph");
  assertThrows(() => graph.removeEdge({ ...second }), DotError, "findEdges");
  assertThrows(() => graph.setEdge(second, { key: "j" }), DotError, "key cannot change");
});

Deno.test("null unsets an attribute, and any default shows again", () => {
  const graph = parse(`digraph {
    label=T; node [color=blue]; edge [dir=back]; a [color=red]; a:n -> b [key=k label=L]
  }`);
  graph.node("a", { color: null }).setEdge("a", "b", { tailport: null, weight: 2 })
    .edge("a", "b", { key: "k", label: null }).set({ label: null }).edgeDefaults({ dir: null });
  assertAsWritten(graph, "digraph { node [color=blue]; a -> b [key=k weight=2] }");
});

Deno.test("the members of a removed subgraph stay, and look as they did", () => {
  const graph = parse(`digraph {
    subgraph cluster_x { label=X; node [shape=box]; a -> b; subgraph cluster_y { c } }
    subgraph cluster_z { d }
  }`);
  const [inner, later] = [graph.findSubgraph("cluster_y"), graph.findSubgraph("cluster_z")];
  graph.removeSubgraph("cluster_x");
  later.node("e");
  assertAsWritten(graph, "digraph { a, b, c [shape=box]; a -> b; subgraph cluster_z { d e } }");
  assertThrows(() => inner.node("f"), DotError, "has been removed");
});

Deno.test("a node moves from one cluster to another", () => {
  const graph = parse("digraph { subgraph cluster_x { a -> b } subgraph cluster_y { c } }");
  graph.findSubgraph("cluster_x").releaseNode("b");
  graph.findSubgraph("cluster_y").node("b");
  assertAsWritten(graph, "digraph { subgraph cluster_x { a } a -> b; subgraph cluster_y { c b } }");
});

Deno.test("look-ups find what is in a part, and edits name what is missing", () => {
  const graph = parse("digraph { subgraph s { { subgraph t { one -> two } } } two -> three }");
  const part = graph.findSubgraph("t");
  assertEquals([part.findNode("one").name, part.findNode("three")], ["one", undefined]);
  assertEquals([graph, part].map((each) => each.findEdges("two", "three").length), [1, 0]);
  assertEquals(graph.findEdges("two", "one"), []);
  assertThrows(() => graph.removeNode("thre"), DotError, 'did you mean "three"?');
  assertThrows(() => graph.setEdge("two", "one", {}), DotError, 'no edge from "two" to "one"');
  assertThrows(() => graph.removeSubgraph("u"), DotError, 'no subgraph "u"');
  assertThrows(() => new Graph().removeSubgraph(part), DotError, "not a subgraph of this graph");
});

Deno.test("a clone and its original go their own ways", () => {
  const graph = parse("digraph { a [color=red]; a -> b }");
  const copy = graph.clone().node("a", { color: "blue" }).removeNode("b");
  assertAsWritten(graph, "digraph { a [color=red]; a -> b }");
  assertAsWritten(copy, "digraph { a [color=blue] }");
});

Deno.test("assigning to a view throws", () => {
  const graph = new Graph().edge("a", "b", { label: html("x") });
  for (
    const assign of [
      () => graph.attributes.label = "x",
      () => graph.nodes[0].name = "x",
      () => graph.findNode("a").attributes.color = "red",
      () => graph.edges[0].attributes.label.html = "y",
      () => graph.edges.pop(),
      () => graph.subgraphs.push(graph),
    ]
  ) assertThrows(assign, TypeError);
});

Deno.test("check takes a graph, with the places and corrections of its source", () => {
  const source = 'digraph { a [shape=cirlce label="x\r\ny"] }';
  assertEquals(check(parse(source)), check(source));
  assertEquals(check(parse(source)).length, 2);
  assertEquals(check(parse(source).removeNode("a"), { exact: true }), []);
});

Deno.test("toString writes statements as people do", () => {
  const source = `strict digraph "a b" {
  rankdir=LR;
  a -> b;
  node [shape=box];
  subgraph cluster_x {
    c [label=<<b>c</b>>];
    c:p:ne -> d:s [key=k, weight=2];
  }
  e;
}
`;
  assertEquals(String(parse(source)), source);
});

Deno.test("toString keeps any string", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 \\"<>:\r\n%\u00a0\ufeff-.') });
  const holds = (name, value) => {
    const graph = new Graph({ name }).edge({ node: name, port: value }, "z", { [name]: value });
    assertEquals(contentOf(parse(String(graph))), contentOf(graph));
  };
  fc.assert(fc.property(text, text, holds), { seed: 1, numRuns: 1000 });
});

Deno.test("a graph that is built and edited at random parses back from toString", () => {
  const options = { engine: "osage", nodeAttributes: { color: "pink" }, format: "svg" };
  for (let seed = 1; seed <= 300; seed++) {
    const graph = makeRandomEdits(addRandomStatements(randomStart(seed), seed), seed);
    makeRandomEdits(addRandomStatements(graph, -seed), -seed);
    const content = contentOf(graph);
    const again = parse(String(graph));
    assertEquals(contentOf(again), content, `seed ${seed}`);
    assertEquals(render(again, options), render(graph, options), `seed ${seed}`);
    assertEquals(contentOf(graph), content, `seed ${seed}`);
  }
});

Deno.test("edits reach an exact render of a corrected graph, and of its clone", () => {
  const source = 'graph { subgraph s { a [label="x\r\ny"]; a -- a } b [label="x\r\ny"] }';
  for (let seed = 1; seed <= 50; seed++) {
    const [corrected, exact] = [parse(source), parse(source, { exact: true })].map((graph) => {
      const copy = makeRandomEdits(addRandomStatements(graph, seed), seed).clone();
      return render(makeRandomEdits(copy, -seed), { format: "canon", exact: true });
    });
    assertEquals(corrected, exact, `seed ${seed}`);
  }
  assert(render(parse(source).removeNode("a"), { format: "canon", exact: true }).includes("\r"));
});

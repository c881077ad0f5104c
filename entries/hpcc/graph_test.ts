import { assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { Graphviz } from "./mod.ts";

const graphviz = await Graphviz.load();
const pairsOf = (edges) => edges.map(({ tail, head, key }) => tail + head + key).join(" ");

Deno.test("a built graph is drawn as its DOT is, in Arial and with ids", () => {
  using graph = graphviz.createGraph("H", "undirected");
  graph.setGraphAttr("label", "top").addNode("a", { color: "red" }, { label: "<b>A</b>" });
  graph.addSubgraph("s").addEdge({ tail: "b", head: "c", key: "k", attrs: { style: "bold" } });
  const expected = render(`graph H {
    graph [fontname=Arial id=H label=top]; node [fontname=Arial]; edge [fontname=Arial]
    a [id=a color=red label=<<b>A</b>>]
    subgraph cluster_s { id=s; label=""; b -- c [style=bold] }
  }`);
  assertEquals([graph.layout(), render(graph.toDot())], [expected, expected]);
});

Deno.test("edges are listed by their nodes' order, and a loop counts twice for a degree", () => {
  const graph = graphviz.read("digraph { a; b -> c; a -> c; a -> b [key=k]; b -> b }");
  assertEquals(pairsOf(graph.edges()), "abk ac bb bc");
  assertEquals(pairsOf(graph.vertexEdges("b")), "bb bc abk");
  assertEquals([graph.nodeDegree("b"), graph.nodeDegree("c", 0, 1), graph.edgeCount()], [4, 0, 4]);
});

Deno.test("a key picks an edge, and an empty one picks the newest", () => {
  const graph = graphviz.createGraph().addEdge("a", "b", "k", { color: "red" }).addEdge("a", "b");
  graph.setEdgeAttr("a", "b", "", "color", "blue");
  assertEquals(["k", ""].map((key) => graph.getEdgeAttr("a", "b", key, "color")), ["red", "blue"]);
  assertEquals(pairsOf(graph.removeEdge("a", "b", "k").edges()), "ab");
});

Deno.test("a default reaches earlier and later objects that have no value", () => {
  const graph = graphviz.createGraph().addNode("a").addVertex("b", { shape: "egg" });
  graph.setDefaultNodeAttr("shape", "box").addNode("c");
  graph.setNodeAttr("a", "color", "red", "blue").setNodeAttr("b", "color", "red", "green");
  const valuesOf = (name) => graph.nodeNames().map((node) => graph.getNodeAttr(node, name));
  assertEquals([valuesOf("shape"), valuesOf("color")], [["box", "egg", "box"], [
    "red",
    "red",
    "blue",
  ]]);
  const early = graph.addSubgraph("early");
  const late = graph.setDefaultGraphAttr("style", "filled").addSubgraph("late");
  assertEquals([early.getAttr("style"), late.getAttr("style")], ["filled", "filled"]);
});

Deno.test("what leaves a cluster stays in the graph", () => {
  const graph = graphviz.read("digraph { subgraph cluster_s { a -> b [color=red]; c } }");
  const cluster = graph.getSubgraph("s").removeEdge("a", "b").removeNode("c");
  assertEquals([cluster.nodeNames(), cluster.edges()], [["a", "b"], []]);
  assertEquals(graph.subgraphNames(), ["s"]);
  graph.removeSubgraph("s");
  assertEquals([graph.nodeCount(), graph.getEdgeAttr("a", "b", "", "color")], [3, "red"]);
  assertEquals(graph.hasSubgraph("s"), false);
});

Deno.test("naming what is not there changes nothing", () => {
  const graph = graphviz.createGraph().addNode("a");
  const before = graph.toDot();
  graph.setNodeAttr("x", "color", "red").setEdgeAttr("a", "x", "", "color", "red");
  graph.removeNode("x").removeEdge("a", "x").removeSubgraph("x");
  assertEquals([graph.toDot(), graph.getSubgraph("x")], [before, null]);
});

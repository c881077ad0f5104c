import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import {
  createRenderer,
  dot,
  DotError,
  engines,
  formats,
  Graph,
  html,
  layout,
  parse,
  plain,
  render,
  renderFormats,
} from "../mod.ts";

const FORMATS = formats.flatMap(({ names }) => names);
const MIXED = `digraph G {
  compound=true; label=title
  subgraph cluster_outer { label=outer; subgraph cluster_inner { a } b }
  r [shape=record, label="<p> one|two", xlabel=beside]
  t [shape=plain, label=<<table><tr><td port="c">left</td><td><b>ri</b>ght</td></tr></table>>]
  r:p:s -> a [lhead=cluster_inner, label=main, headlabel=h, dir=both, arrowtail=odot, key=k]
  t:c -> b; a -> b [style=filled, color="red:blue"]
}`;

Deno.test("the builder means what the same statements mean", () => {
  const graph = new Graph({ name: "G", directed: false, strict: true }).set({ rankdir: "LR" });
  const group = graph.nodeDefaults({ shape: "box" }).subgraph("cluster_x").set({ label: "X" });
  group.edgeDefaults({ color: "red" }).edge("a", ["b", { node: "c", port: "n" }]);
  graph.node("d", { label: html("<b>d</b>"), width: 2, fixedsize: true, color: undefined })
    .edge("d", group, { label: "<not markup>" });
  const source = `strict graph G {
    rankdir=LR; node [shape=box]
    subgraph cluster_x { label=X; edge [color=red]; a -- b, c:n }
    d [label=<<b>d</b>> width=2 fixedsize=true]; d -- a, b, c [label="<not markup>"]
  }`;
  assertEquals(renderFormats(graph, FORMATS), renderFormats(source, FORMATS));
});

Deno.test("what the builder ignores is reported when the graph is rendered", () => {
  const graph = parse("strict graph { a -- b [key=x] }").edge("a", "b", { key: "y" });
  const heard = [];
  render(graph, { onWarning: ({ message }) => heard.push(message) });
  assert(graph.strict);
  assertStringIncludes(heard.join(), "ignores a second edge");
  assertThrows(() => graph.node(null), DotError, "a name must be a string");
});

Deno.test("a parsed graph can be added to", () => {
  const graph = parse("digraph { node [shape=box]; a -> c }").edge("a", "b").edge("b", "a");
  assertEquals(render(graph), render("digraph { node [shape=box]; a -> c; a -> b; b -> a }"));
});

Deno.test("rendering never changes a graph", () => {
  const graph = parse(MIXED);
  const view = () => [graph.attributes, graph.nodes, graph.edges, graph.subgraphs[0].edges];
  const before = [view(), render(graph, { format: "xdot" })];
  for (const { names: [engine] } of engines.filter(({ names }) => !names[0].startsWith("nop"))) {
    renderFormats(graph, FORMATS, { engine, nodeAttributes: { shape: "egg" } });
  }
  assertEquals([view(), render(graph, { format: "xdot" })], before);
});

Deno.test("several formats from one layout equal each on its own", () => {
  const together = renderFormats(MIXED, FORMATS);
  for (const format of FORMATS) assertEquals(together[format], render(MIXED, { format }), format);
});

Deno.test("given attributes beat the root's defaults, but not a subgraph's or an object's", () => {
  const source = "graph { node [shape=circle]; a; { node [shape=egg]; b } c [shape=star] }";
  const { nodes } = layout(source, { nodeAttributes: { shape: "box" } });
  assertEquals(nodes.map(({ shape }) => shape), ["box", "egg", "star"]);
});

Deno.test("a graph's own layout wins over the option", () => {
  const source = "graph { layout=circo; a -- b -- c -- a }";
  assertEquals(render(source, { engine: "dot" }), render(source, { engine: "circo" }));
});

Deno.test("a wrong option lists the valid ones", () => {
  const cases = [
    [{ engine: "spring" }, "use one of dot, neato"],
    [{ format: "bmp" }, "use one of svg, svg_inline"],
    [{ fromat: "svg" }, "use one of charset, "],
    [{ limits: { node: 1 } }, "use one of sourceLength, nodes"],
    [{ limits: { nodes: NaN } }, "must be a number"],
    [null, "options must be an object"],
    [{ inputScale: 0 }, "a positive number"],
    [{ nodeAttributes: [] }, "an object of names and values"],
    [{ trusted: "yes" }, "of type boolean"],
    [{ nodeAttributes: { label: [] } }, "string, number, boolean or html()"],
    [{ images: { i: { width: -1, height: 1 } } }, "a width and a height"],
  ];
  for (const [options, words] of cases) {
    const error = assertThrows(() => render("graph { a [image=i] }", options), DotError, words);
    assertEquals(error.code, "option");
  }
});

Deno.test("a renderer has only the parts that it was given", () => {
  const small = createRenderer({ engines: [dot], formats: [plain] });
  assertEquals(small.render("graph { a }"), render("graph { a }", { format: "plain" }));
  assertThrows(() => small.render("graph {}", { format: "svg" }), DotError, "use one of plain");
  const error = assertThrows(() => small.render("graph {\n layout=fdp }"), DotError, "one of dot");
  assertEquals(error.line, 2);
  assertThrows(() => createRenderer({ engines: ["dot"], formats: [] }), DotError);
  assertThrows(() => createRenderer({ engines: [dot], formats: ["svg"] }), DotError, "such as svg");
  const layoutOnly = createRenderer({ engines: [dot], formats: [] });
  assertThrows(() => layoutOnly.render("graph {}"), DotError, "no formats");
  assertThrows(() => small.renderFormats("graph {}", "plain"), DotError, "a list of names");
});

Deno.test("each warning is heard once, with its place", () => {
  const heard = [];
  render("graph {\n  node [shape=blob]; a; b }", { onWarning: (warning) => heard.push(warning) });
  assertEquals(heard.map(({ severity, code, line, column }) => [severity, code, line, column]), [
    ["warning", "attribute", 2, 15],
  ]);
});

Deno.test("progress names the phases in order", () => {
  const phases = new Set();
  render("digraph { a -> b }", {
    onProgress: ({ phase, fraction }) =>
      assert(phases.add(phase) && fraction >= 0 && fraction <= 1),
  });
  assertEquals([...phases], ["sizing", "ranking", "ordering", "positioning", "routing", "writing"]);
});

Deno.test("a layout survives JSON, and says what the SVG draws", () => {
  const result = layout(MIXED);
  assertEquals(JSON.parse(JSON.stringify(result)), result);
  const svg = render(MIXED, { graphAttributes: { pad: 0 } });
  for (const { splines: [[start]] } of result.edges.slice(0, 2)) {
    const [, x, y] = [...svg.matchAll(/d="M([\d.]+),(-[\d.]+)C/g)]
      .find(([, x]) => Math.abs(x - start.x) < 0.011);
    assert(Math.abs(result.height + Number(y) - start.y) < 0.021, `${x},${y}`);
  }
});

Deno.test("a layout names ports, clusters, labels and arrowheads", () => {
  const { label, nodes, edges: [edge], clusters } = layout(MIXED);
  const [record, table] = nodes.slice(2);
  assertEquals(label.text, "title");
  assertEquals(record.labels.map(({ text }) => text), ["one", "two"]);
  assertEquals(record.ports.map(({ name, x }) => [name, x]), [["p", record.labels[0].x]]);
  assertEquals(record.externalLabel.text, "beside");
  assertEquals([table.labels[0].text, table.ports[0].name], ["left\nright", "c"]);
  assertEquals(
    [edge.tail, edge.tailPort, edge.headCluster, edge.tailCluster, edge.key, edge.label.text],
    ["r", "p:s", "cluster_inner", null, "k", "main"],
  );
  assertEquals(edge.arrowheads.map(({ end, shapes }) => [end, shapes[0].filled]), [
    ["tail", false],
    ["head", true],
  ]);
  assertStringIncludes(edge.arrowheads[0].shapes[0].path, "A4,4 ");
  assertEquals(clusters.map(({ name, parent, nodes }) => [name, parent, nodes]), [
    ["cluster_outer", null, ["a", "b"]],
    ["cluster_inner", "cluster_outer", ["a"]],
  ]);
});

Deno.test("a charset among the given attributes decodes the bytes", () => {
  const bytes = Uint8Array.from("graph { \xc3\xa9 }", (character) => character.charCodeAt(0));
  const { nodes } = layout(bytes, { graphAttributes: { charset: "latin1" } });
  assertEquals(nodes[0].name, "Ã©");
});

Deno.test("a renderer needs its parts", () => {
  assertThrows(() => createRenderer(), DotError, "at least one engine");
});

Deno.test("a built label of markup may be bare text, and its faults have no place", () => {
  assertStringIncludes(render(new Graph().node("a", { label: html("bare") })), ">bare<");
  const broken = new Graph().node("a", { label: html("<b>open") });
  assertEquals(assertThrows(() => render(broken), DotError).line, undefined);
});

Deno.test("a cluster without a name gets one in the layout", () => {
  const { clusters } = layout("graph { { cluster=true; a } { cluster=true; b } }");
  assertEquals(new Set(clusters.map(({ name }) => name).filter(Boolean)).size, 2);
});

Deno.test("a number too large for a double counts as not given", () => {
  assertEquals(render('graph { a [width="1e999"] }'), render("graph { a }"));
});

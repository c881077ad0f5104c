/** What must hold of any graph, tried on seeded random ones. */

import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { heard } from "../api/testing.ts";
import { DotError, engines, formats, Graph, layout, parse, render, renderFormats } from "../mod.ts";
import { readCatalogue } from "../core/model/source/catalogue.ts";
import { parseSvg } from "./compare/svg.ts";
import { generateGraph } from "./generate/graph.ts";
import { toDot } from "./generate/statement.ts";

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

const pieces = [
  ..."<>&\"'\\-{}|:;= \n\r\t\0\x1bé\ud800",
  "]]>",
  "-->",
  "&#0;",
  "&nbsp;",
  "node",
  "a",
  "1",
];
const awkwardText = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((list) =>
  list.join("")
);
/** DOT has no way to write an odd backslash before a quote, a line end or the string's end. */
const writable = awkwardText.filter((text) => !/\\(?:["\n]|$)/.test(text.replaceAll("\\\\", "")));
const attributeName = fc.constantFrom(
  ...[...readCatalogue().keys()].filter((name) => name !== "layout" && name !== "charset"),
);
const PLACING = engines.map(({ names }) => names[0]).filter((name) => !name.startsWith("nop"));
const generated = fc.tuple(fc.constantFrom(...PLACING), fc.nat()).map(([engine, index]) => ({
  engine,
  source: toDot(generateGraph(engine, 1, index)),
}));

function graphsOf(text, name) {
  const attributes = fc.dictionary(name, text, { maxKeys: 4 });
  return fc.tuple(text, attributes, fc.array(fc.tuple(text, text, attributes), { maxLength: 3 }))
    .map(([name, own, edges]) => {
      const graph = new Graph({ name }).set(own);
      graph.subgraph(`cluster${name}`).node(name, own);
      for (const [tail, head, values] of edges) graph.node(tail, values).edge(tail, head, values);
      return graph;
    });
}

Deno.test("DOT output parses back to the same graph", async () => {
  const stated = (attributes) =>
    Object.entries(attributes).filter(([, value]) => value !== "").sort();
  const describe = ({ name, nodes, edges }) => [
    name,
    nodes.map(({ name, attributes }) => JSON.stringify([name, stated(attributes)])).sort(),
    edges.map(({ tail, head, attributes }) => JSON.stringify([tail, head, stated(attributes)]))
      .sort(),
  ];
  await holds(300, graphsOf(writable, writable.filter((name) => name !== "")), (graph) => {
    assertEquals(describe(parse(render(graph, { format: "canon" }))), describe(graph));
  });
});

/** Few names, so that subgraphs share nodes and edges, and defaults come before and after them. */
const { statements } = fc.letrec((tie) => {
  const node = fc.constantFrom("a", "b", "c", "d", '"%e"', '"f\u3000"');
  const settings = (...choices) => fc.constantFrom("", ...choices).map((text) => `[${text}]`);
  const ofNode = settings("shape=box", 'shape=""', "label=x", "label=<x>", 'label=""');
  const ofEdge = settings(
    "color=red",
    'color=""',
    "key=k",
    'key="%k"',
    "tailport=n",
    'tailport=""',
  );
  const ofGraph = settings("label=x", "label=y", 'label=""', "rank=same", "cluster=true");
  const header = fc.constantFrom(
    "",
    "",
    "subgraph s",
    "subgraph cluster_a",
    "subgraph cluster_b",
    'subgraph "%s"',
  );
  const words = (...parts) => fc.tuple(...parts).map((list) => list.join(" "));
  const word = fc.constant;
  const statement = fc.oneof(
    { maxDepth: 3 },
    words(node, ofNode),
    words(node, word("->"), node, ofEdge),
    fc.oneof(
      words(word("node"), ofNode),
      words(word("edge"), ofEdge),
      words(word("graph"), ofGraph),
    ),
    words(header, word("{"), tie("statements"), word("}")),
  );
  return { statements: fc.array(statement, { maxLength: 6 }).map((list) => list.join("; ")) };
});

/** All that a graph says, apart from its order and from braces that only group. */
function meaningOf(graph) {
  const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
  const stated = ({ attributes }) =>
    sorted(Object.entries(attributes).filter(([, value]) => value));
  const partsOf = (parent) =>
    parent.subgraphs.flatMap((part) => {
      const isPlain = part.name === undefined && !part.attributes.cluster &&
        `${stated(part)}` === `${stated(parent)}`;
      if (isPlain) return partsOf(part);
      return [[
        part.name,
        stated(part),
        sorted(part.nodes.map(({ name }) => name)),
        sorted(partsOf(part)),
      ]];
    });
  return [
    stated(graph),
    sorted(graph.nodes.map((node) => [node.name, stated(node)])),
    sorted(graph.edges.map((edge) => [edge.tail, edge.head, edge.key, stated(edge)])),
    sorted(partsOf(graph)),
  ];
}

Deno.test("canon loses nothing, and leaves Graphviz's text only where it says so", async () => {
  const engine = fc.constantFrom("dot", "dot", "fdp", "osage", "patchwork");
  await holds(600, statements, fc.boolean(), engine, (body, strict, engine) => {
    // A key lets a subgraph slip a second edge into a strict graph, which no output can state.
    const source = strict
      ? `strict digraph { ${body.replaceAll("key=", "id=")} }`
      : `digraph { ${body} }`;
    const options = { format: "canon", engine };
    const { output, codes } = heard(source, options);
    assertEquals(meaningOf(parse(output)), meaningOf(parse(source)), source);
    const isExact = output === render(source, { ...options, exact: true });
    assert(isExact || codes.includes("lost-member"), source);
  });
});

Deno.test("every output is well-formed, whatever names and attributes hold", async () => {
  await holds(300, graphsOf(awkwardText, attributeName), (graph) => {
    const texts = renderFormats(graph, formats.map(({ names }) => names[0]));
    for (const [format, text] of Object.entries(texts)) {
      // An HTML page knows the prefix of inline SVG's links; a strict XML parser must be told.
      const xml = format === "svg_inline" ? text.replace("<svg", '<svg xmlns:xlink="x"') : text;
      if (/^svg|^cmapx/.test(format)) assertEquals(typeof parseSvg(xml), "object", text);
      else if (format.includes("json")) JSON.parse(text);
      else if (/^x?dot|^canon/.test(format)) {
        assertEquals(parse(text).edges.length, graph.edges.length);
      }
    }
  });
});

Deno.test("every node and edge is drawn", async () => {
  const options = { graphAttributes: { concentrate: false } };
  await holds(400, generated, ({ engine, source }) => {
    const graph = parse(source);
    const { nodes, edges } = layout(graph, { engine, ...options });
    assertEquals(nodes.length, graph.nodes.length);
    if (engine === "patchwork" || graph.attributes.splines === "none") return;
    assertEquals(edges.length, graph.edges.length);
    for (const { splines } of edges) assert(splines[0]?.length >= 4, source);
  });
});

Deno.test("the same input gives the same bytes after any render or failure", async () => {
  await holds(60, generated, generated, fc.nat(200_000), ({ engine, source }, other, work) => {
    const first = renderFormats(source, ["svg", "xdot"], { engine });
    try {
      render(other.source, { engine: other.engine, limits: { work } });
    } catch (error) {
      assert(error instanceof DotError);
    }
    assertEquals(renderFormats(source, ["svg", "xdot"], { engine }), first);
  });
});

/** What must hold of any graph, tried on seeded random ones. */

import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { DotError, engines, formats, Graph, layout, parse, render, renderFormats } from "../mod.ts";
import { readCatalogue } from "../model/source/catalogue.ts";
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

Deno.test("DOT output parses back to the same graph", () => {
  const stated = (attributes) =>
    Object.entries(attributes).filter(([, value]) => value !== "").sort();
  const describe = ({ name, nodes, edges }) => [
    name,
    nodes.map(({ name, attributes }) => JSON.stringify([name, stated(attributes)])).sort(),
    edges.map(({ tail, head, attributes }) => JSON.stringify([tail, head, stated(attributes)]))
      .sort(),
  ];
  holds(300, graphsOf(writable, writable.filter((name) => name !== "")), (graph) => {
    assertEquals(describe(parse(render(graph, { format: "canon" }))), describe(graph));
  });
});

Deno.test("every output is well-formed, whatever names and attributes hold", () => {
  holds(300, graphsOf(awkwardText, attributeName), (graph) => {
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

Deno.test("every node and edge is drawn", () => {
  const options = { graphAttributes: { concentrate: false } };
  holds(400, generated, ({ engine, source }) => {
    const graph = parse(source);
    const { nodes, edges } = layout(graph, { engine, ...options });
    assertEquals(nodes.length, graph.nodes.length);
    if (engine === "patchwork" || graph.attributes.splines === "none") return;
    assertEquals(edges.length, graph.edges.length);
    for (const { splines } of edges) assert(splines[0]?.length >= 4, source);
  });
});

Deno.test("the same input gives the same bytes after any render or failure", () => {
  holds(60, generated, generated, fc.nat(200_000), ({ engine, source }, other, work) => {
    const first = renderFormats(source, ["svg", "xdot"], { engine });
    try {
      render(other.source, { engine: other.engine, limits: { work } });
    } catch (error) {
      assert(error instanceof DotError);
    }
    assertEquals(renderFormats(source, ["svg", "xdot"], { engine }), first);
  });
});

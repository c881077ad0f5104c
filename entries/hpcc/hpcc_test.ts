import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, parse, render } from "../../mod.ts";
import { EDGE_DOT_ATTRS, Graphviz } from "./mod.ts";

const graphviz = await Graphviz.load();
const edgesOf = (dot) => parse(dot).edges.map(({ tail, head }) => tail + head).join(" ");

Deno.test("layout gives SVG by dot, and each engine has a method", () => {
  const source = "digraph { a -> { b c } }";
  assertEquals(graphviz.layout(source), render(source));
  for (const engine of "circo dot fdp sfdp neato osage patchwork twopi".split(" ")) {
    assertEquals(graphviz[engine](source, "plain"), render(source, { engine, format: "plain" }));
  }
});

Deno.test("a source without a graph gives empty results", () => {
  for (const source of ["", "// none", undefined]) {
    assertEquals([graphviz.layout(source, "svg", "dot"), graphviz.unflatten(source)], ["", ""]);
    assertEquals(graphviz.tred(source), { out: "", err: "" });
    assertEquals(graphviz.acyclic(source, true), { acyclic: false, num_rev: 0, outFile: "" });
  }
  assertThrows(() => graphviz.read(""), DotError, "the source is empty");
});

Deno.test("a wrong graph throws, but nothing after the first graph is read", () => {
  assertThrows(() => graphviz.dot("graph {"), DotError, "never closed");
  assertEquals(graphviz.dot("graph { a } graph {"), render("graph { a }"));
});

Deno.test("nop keeps positions under neato alone", () => {
  const source = 'graph { a [pos="0,0"]; b [pos="90,40"]; a -- b }';
  const kept = render(source, { engine: "nop", format: "dot" });
  assertEquals([graphviz.nop(source), graphviz.neato(source, "dot", { nop: 1 })], [kept, kept]);
  assertEquals(graphviz.dot(source, "svg", { nop: 1 }), render(source));
});

Deno.test("an image's size comes from images or from files", () => {
  const draw = (options) => graphviz.dot('graph { a [image="i.svg" shape=box] }', "plain", options);
  const images = [{ path: "i.svg", width: "272px", height: "92px" }];
  assertStringIncludes(draw({ images }), "graph 1 2.1528 0.73611");
  const files = [{ path: "i.svg", data: '<svg width="200px" height="100px"></svg>' }];
  assertStringIncludes(draw({ files }), "graph 1 1.5833 0.80556");
});

Deno.test("corrections are heard through onWarning, and exact makes none", () => {
  const codesUnder = (exact) => {
    const codes = [];
    const onWarning = ({ code }) => codes.push(code);
    graphviz.dot('graph { a [color="red:blue" width="1,5"] }', "svg", { exact, onWarning });
    return codes;
  };
  assertEquals([codesUnder(false), codesUnder(true)], [["decimal-comma", "color-list"], []]);
});

Deno.test("acyclic says whether there was a cycle, and writes only on request", () => {
  const source = "digraph { a -> b -> c -> a }";
  assertEquals(graphviz.acyclic(source), { acyclic: true, num_rev: 1, outFile: "" });
  assertEquals(edgesOf(graphviz.acyclic(source, true).outFile), "ab ac bc");
  assertEquals(graphviz.acyclic("digraph { a -> b }").acyclic, false);
});

Deno.test("tred lists removed edges on request, and always warns of a cycle", () => {
  const source = "digraph G { a -> b -> c; a -> c }";
  assertEquals([edgesOf(graphviz.tred(source).out), graphviz.tred(source).err], ["ab bc", ""]);
  assertEquals(graphviz.tred(source, false, true).err, 'removed edge: G: "a" -> "c"\n');
  assertStringIncludes(graphviz.tred("digraph { a -> b -> a }").err, "closes a cycle");
});

Deno.test("unflatten staggers leaves and chains lone nodes", () => {
  const { edges } = parse(graphviz.unflatten("digraph { a -> { b c }; x; y }", 2, false, 2));
  assertEquals(edges.map(({ attributes: { minlen, style } }) => minlen ?? style), [
    "1",
    "2",
    "invis",
  ]);
});

Deno.test("the lists of attributes are by kind", () => {
  assert(EDGE_DOT_ATTRS.includes("arrowhead") && !EDGE_DOT_ATTRS.includes("shape"));
});

import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { render } from "../../mod.ts";
import { engines, formats, instance } from "./mod.ts";

const viz = await instance();

Deno.test("the default format is dot, and warnings come beside the output", () => {
  const source = "graph { a [shape=blob] }";
  const { status, output, errors } = viz.render(source);
  assertEquals([status, output], ["success", render(source, { format: "dot" })]);
  assertEquals(errors.map(({ level }) => level), ["warning"]);
});

Deno.test("a bad graph is a failure from render, and an exception from renderString", () => {
  for (const [source, options] of [["graph {"], ["graph {}", { engine: "x" }]]) {
    const { status, output, errors } = viz.render(source, options);
    assertEquals([status, output, errors.at(-1).level], ["failure", undefined, "error"]);
    assertThrows(() => viz.renderString(source, options), Error, errors.at(-1).message);
  }
  assertThrows(() => viz.render(1), Error, "input must be a string or object");
});

Deno.test("a graph object means what its DOT means", () => {
  const object = {
    name: "G",
    directed: false,
    graphAttributes: { rankdir: "LR" },
    nodeAttributes: { shape: "circle" },
    nodes: [{ name: "a", attributes: { label: { html: "<i>A</i>" }, width: 2 } }],
    edges: [{ tail: "a", head: "b", attributes: { headport: "n" } }],
    subgraphs: [
      { name: "cluster_1", nodes: [{ name: "b" }], subgraphs: [{ nodes: [{ name: "c" }] }] },
      { name: "cluster_2", nodes: [{ name: "d" }] },
    ],
  };
  const source = `graph G { rankdir=LR; node [shape=circle]; a [label=<<i>A</i>> width=2]; a -- b:n
    subgraph cluster_1 { b { c } } subgraph cluster_2 { d } }`;
  assertEquals(viz.renderString(object, { format: "svg" }), render(source));
});

Deno.test("the graph's own defaults beat those of the options", () => {
  const options = { nodeAttributes: { shape: "egg" } };
  const { objects } = viz.renderJSON("graph { a; node [shape=box]; b }", options);
  assertEquals(objects.map(({ shape }) => shape), ["egg", "box"]);
  const object = { nodeAttributes: { shape: "box" }, nodes: [{ name: "a" }] };
  assertEquals(viz.renderJSON(object, options).objects[0].shape, "box");
});

Deno.test("a source without a graph is a failure without errors", () => {
  assertEquals(viz.render("// none"), { status: "failure", output: undefined, errors: [] });
  assertThrows(() => viz.renderString(""), Error, "render failed");
});

Deno.test("nothing after the first graph is read", () => {
  for (const rest of ["graph {", "graph { 1b }", "} ;"]) {
    assertEquals(viz.render(`graph a { } ${rest}`), viz.render("graph a { }"));
  }
});

Deno.test("a node, edge or image without its name throws", () => {
  assertThrows(() => viz.render({ nodes: [{}] }), Error, "nodes must have a name");
  assertThrows(() => viz.render({ edges: [{ head: "a" }] }), Error, "edges must have a tail");
  const subgraphs = [{ edges: [{ tail: "a" }] }];
  assertThrows(() => viz.render({ subgraphs }), Error, "edges must have a head");
  const images = [{ width: 1, height: 1 }];
  assertThrows(() => viz.render("graph {}", { images }), Error, "image name must be a string");
});

Deno.test("names may be numbers, and null stands for an absent list or attributes", () => {
  const subgraphs = [{ name: 2, nodes: [{ name: 3, attributes: null }], edgeAttributes: null }];
  const { name, objects } = viz.renderJSON({ name: 1, edges: null, subgraphs });
  assertEquals([name, ...objects.map(({ name }) => name)], ["1", "2", "3"]);
});

Deno.test("a format or an engine may name its plugin", () => {
  const { output } = viz.renderFormats("graph { a }", ["svg:svg"], { engine: "dot:dot_layout" });
  assertEquals(output, { "svg:svg": render("graph { a }") });
});

Deno.test("nodeAttributes reach every member, and the nearest setting wins", () => {
  const nodes = [{ name: "a" }];
  const colored = (color, more) => ({ nodeAttributes: { color }, nodes, ...more });
  const colorIn = (object) => viz.renderJSON(object).objects.find(({ name }) => name === "a").color;
  const cases = [
    { edges: [{ tail: "a", head: "b" }], subgraphs: [colored("red")] },
    colored("blue", { subgraphs: [{ nodes }, colored("red")] }),
    { subgraphs: [colored("blue", { subgraphs: [colored("red")] })] },
    { subgraphs: [colored("red"), { subgraphs: [colored("blue")] }] },
    { nodes: [{ name: "a", attributes: { color: "red" } }], subgraphs: [colored("blue")] },
  ];
  assertEquals(cases.map(colorIn), cases.map(() => "red"));
});

Deno.test("image sizes take units", () => {
  const images = [{ name: "i.png", width: 300, height: "2in" }];
  const { output } = viz.renderFormats('graph { a [image="i.png" shape=box] }', ["plain"], {
    images,
  });
  assertStringIncludes(output.plain, "graph 1 3.1528 1.5278");
});

Deno.test("an image without a size is refused", () => {
  assertThrows(() => viz.render("graph {}", { images: [{ name: "i.png" }] }), Error, '"i.png"');
});

Deno.test("engines and formats are listed by name", () => {
  assertEquals([viz.engines, viz.formats], [engines, formats]);
  assertEquals([engines.includes("nop1"), formats.includes("plain-ext")], [true, true]);
});

Deno.test("a correction of the source or the picture is a warning, and exact makes none", () => {
  for (const source of ['graph { a [width="1,5"] }', 'graph { a [color="red:blue"] }']) {
    const [mended, exact] = [false, true].map((exact) =>
      viz.render(source, { format: "svg", exact })
    );
    assertEquals([mended.output, exact.output], [render(source), render(source, { exact: true })]);
    assertEquals(mended.errors.map(({ level }) => level), ["warning"]);
    assert(mended.output !== exact.output);
  }
});

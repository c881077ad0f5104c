import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, engines, formats, Graph, html, layout, render, renderFormats } from "../mod.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const count = (svg, kind) => svg.split(`class="${kind}"`).length - 1;
const GRID = `digraph { node [pos="0,0"]; ${
  times(400, (i) => `${i} -> ${i + 1}; ${i} -> ${i + 20};`)
} }`;

Deno.test("long chains and wide stars are drawn whole", () => {
  const chain = `digraph { start ${times(25_000, (i) => ` -> n${i}`)} }`;
  const cases = [[chain, "dot"], [chain, "twopi"], [
    `digraph { ${times(5000, (i) => `hub -> ${i};`)} }`,
  ]];
  for (const [source, engine] of cases) {
    const svg = render(source, { engine });
    assertEquals(count(svg, "node"), count(svg, "edge") + 1);
    assertEquals(count(svg, "edge"), source === chain ? 25_000 : 5000);
  }
});

Deno.test("deep nesting and long labels are drawn whole", () => {
  const clusters = times(200, (i) => `subgraph cluster_${i} { n${i} -> n${i + 1};`) +
    "}".repeat(200);
  assertEquals(count(render(`digraph { ${clusters} }`), "cluster"), 200);
  const tables = "<table><tr><td>".repeat(100) + "core" + "</td></tr></table>".repeat(100);
  assertStringIncludes(render(`graph { a [label=<${tables}>] }`), ">core<");
  const label = "words ".repeat(170_000) + "end";
  assertStringIncludes(render(`graph { a [label="${label}"] }`), label);
});

Deno.test("names of Object's own properties are names like any other", () => {
  const names = ["shape", "color", "fontname", "arrowhead", "style", "headport", "image", "dir"];
  for (const word of ["__proto__", "constructor", "toString"]) {
    const settings = [...names, word].map((name) => `${name}=${word}`).join(" ");
    const source = `digraph ${word} { ${word}=1; node [${settings}]; ${word} -> b [${settings}] }`;
    const texts = renderFormats(source, formats.map(({ names }) => names[0]), { images: {} });
    assertEquals([count(texts.svg, "node"), count(texts.svg, "edge")], [2, 1]);
    assert(Object.hasOwn(layout(source).nodes[0].attributes, word));
  }
});

Deno.test("a small source that would blow up is refused, with the limit to raise", () => {
  const group = (prefix) => `{ ${times(2000, (i) => `${prefix}${i} `)} }`;
  const cases = [
    ["nesting", "{".repeat(30_000) + "}".repeat(30_000)],
    ["nesting", `a [shape=record label="${"{".repeat(5000)}${"}".repeat(5000)}"]`],
    ["virtualNodes", "a -> b [minlen=100000000]"],
    ["vertices", "a [shape=polygon sides=100000000]"],
    ["vertices", "a [peripheries=100000000]"],
    ["tableCells", 'a [label=<<table><tr><td colspan="65535" rowspan="65535"></td></tr></table>>]'],
    ["edges", `${group("a")} -> ${group("b")}`],
    ["defaults", times(4000, (i) => `node [a${i}=1] n${i};`)],
    ["outputLength", `node [label="${"x".repeat(200_000)}"] ${group("a")}`],
    ["outputLength", `node [label="${"\\N".repeat(2000)}"] "${"x".repeat(200_000)}"`],
    ["nodePairs", `layout=neato; start ${times(200_000, (i) => `->${i}`)}`],
  ];
  for (const [limit, statements] of cases) {
    const run = () => render(`digraph { ${statements} }`);
    assertEquals(assertThrows(run, DotError, `limits.${limit}`).code, "limit");
  }
});

Deno.test("orthogonal edges are routed between nodes that are billions of points apart", () => {
  const source = "digraph { quantum=1e9; splines=ortho; a -> { b c d }; b -> { c d } }";
  assertEquals(count(render(source, { engine: "osage" }), "edge"), 5);
});

Deno.test("a vanishing ratio stretches the picture by a finite factor", () => {
  const source = 'digraph { splines=ortho; ratio="1e-308"; a -> b [label=x]; a -> c }';
  for (const engine of ["dot", "sfdp"]) {
    const { width, edges } = layout(source, { engine, enhance: true });
    assert(width > 1e9 && width < 1e13, `${engine}: ${width}`);
    assertEquals(edges.map(({ splines }) => splines.length), [1, 1]);
  }
});

Deno.test("a loop that is a trillion inches wide is measured and mapped in bounded work", () => {
  const source = "digraph { nodesep=1000000000000; a -> a [URL=u] }";
  assert(layout(source, { engine: "sfdp" }).width > 1e8);
  const options = { engine: "neato", format: "cmapx" };
  assertStringIncludes(render(source, options), 'shape="poly"');
  const limits = { outputLength: 10_000 };
  assertThrows(() => render(source, { ...options, limits }), DotError, "limits.outputLength");
});

Deno.test("a built graph is held to the limits of the render", () => {
  const graph = new Graph().edge(["a", "b"], ["c", "d"]);
  assertThrows(() => render(graph, { limits: { edges: 3 } }), DotError, "limits.edges");
  assertEquals(count(render(graph, { limits: { edges: 4 } }), "edge"), 4);
  assertThrows(() => graph.node("a", { label: html("a > b") }), DotError, "do not pair up");
});

Deno.test("time and work end every engine, and the next render is unaffected", () => {
  for (const { names: [engine] } of engines) {
    const before = render('graph { a [pos="0,0"]; b [pos="90,9"]; a -- b }', { engine });
    const timeout = assertThrows(() => render(GRID, { engine, limits: { timeMs: 0 } }), DotError);
    assertEquals(timeout.code, "timeout");
    assertThrows(
      () => render(GRID, { engine, limits: { work: 300_000 } }),
      DotError,
      "limits.work",
    );
    assertEquals(render('graph { a [pos="0,0"]; b [pos="90,9"]; a -- b }', { engine }), before);
  }
});

Deno.test("a rank too wide for whole numbers, or a picture too large for the runtime, is refused", () => {
  const wide = "digraph { node [width=10000000]; a; b; c; d; e; f; g; h }";
  assertEquals(assertThrows(() => render(wide), DotError).code, "limit");
  const measureText = () => "x".repeat(2 ** 40).length;
  assertThrows(() => render("graph { a }", { measureText }), DotError, "this runtime");
});

Deno.test("time can run out among straight edges, and in every writer", () => {
  const source = `digraph { ${times(3000, (i) => `${i >> 1} -> ${i + 1};`)} }`;
  const refusedDuring = (options, phase) => {
    let reached = false;
    const onProgress = (progress) => reached ||= progress.phase === phase;
    const { now } = performance;
    // The clock stands still until it has been read twice in the phase.
    let readings = 0;
    performance.now = () => reached && ++readings > 2 ? 1e9 : 0;
    try {
      const run = () => render(source, { ...options, onProgress, limits: { timeMs: 1 } });
      assertThrows(run, DotError, `during ${phase}`);
    } finally {
      performance.now = now;
    }
  };
  for (const engine of ["twopi", "osage"]) refusedDuring({ engine, exact: true }, "routing");
  for (const { names: [format] } of formats) {
    if (!/^(?:canon|.*_json)$/.test(format)) refusedDuring({ engine: "osage", format }, "writing");
  }
});

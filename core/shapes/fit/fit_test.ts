import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { createRenderer, dot, layout, render, svg } from "../../../mod.ts";
import { assertNear } from "../testing.ts";

/** Thirty characters, which are 252 points wide in a monospaced font and 117 by Times's widths. */
const TEXT = "i".repeat(30);
const WIDTH = 252;

const graphOf = (statements) =>
  `digraph { graph [fontname=monospace] node [fontname=monospace] edge [fontname=monospace]
    ${statements} }`;

function codesOf(source, options = {}) {
  const codes = [];
  render(source, { ...options, onWarning: ({ code }) => codes.push(code) });
  return codes;
}

function assertUnchanged(source) {
  assertEquals(render(source), render(source, { exact: true }));
  assertEquals(codesOf(source), []);
}

const anchorsOf = (picture) =>
  Array.from(picture.matchAll(/<text[^>]* x="(.*?)" y="(.*?)"/g), ([, x, y]) => ({ x: +x, y: -y }));

Deno.test("a node whose text does not fit gets that text's width and its margins", () => {
  const source = graphOf(`a [shape=box label=${TEXT}]`);
  assertNear(layout(source).nodes[0].width, WIDTH + 16, 0.1);
  assertNear(layout(source, { exact: true }).nodes[0].width, 132.7, 0.1);
  assertEquals(codesOf(source), ["text-width"]);
  assertEquals(createRenderer({ engines: [dot], formats: [svg] }).render(source), render(source));
});

Deno.test("text that fits in the margins, or in a given width, changes nothing", () => {
  assertUnchanged(graphOf("a [shape=box label=abcdefg width=0]"));
  assertUnchanged(graphOf(`a [shape=box label=${TEXT} width=3.6]`));
  assertUnchanged(graphOf(`a -> b [label=ab]`));
});

Deno.test("text that is not drawn needs no room", () => {
  assertUnchanged(graphOf(`a [label=${TEXT} style=invis]; a -> b [label=${TEXT} style=invis]`));
  assertUnchanged(graphOf(`a [label=${TEXT} shape=point]`));
  assertUnchanged(
    graphOf(`a [label="${" ".repeat(30)}x${" ".repeat(30)}" shape=box fontname=sans]`),
  );
});

Deno.test("only the node that needs room gets it", () => {
  const { nodes } = layout(graphOf(`node [shape=box label=${TEXT}] a; b [fontname=Times]; c`));
  assertEquals(nodes.map(({ width }) => Math.round(width)), [268, 133, 268]);
});

Deno.test("a line at the left has no use of the margin at the left", () => {
  assertUnchanged(graphOf("a [shape=box label=abcdefg width=0]"));
  assertEquals(codesOf(graphOf('a [shape=box label="abcdefg\\l" width=0]')), ["text-width"]);
});

Deno.test("text must fit an ellipse or a diamond, and not just the box round it", () => {
  for (const shape of ["ellipse", "diamond"]) {
    const source = graphOf(`a [shape=${shape} width=3.6 label="${TEXT}\\n${TEXT}\\n${TEXT}"]`);
    assert(layout(source).nodes[0].width > 1.3 * WIDTH, shape);
  }
});

Deno.test("a field or a cell gets room even where its node has enough", () => {
  const record = `shape=record width=7 label="<p>${TEXT}|||||"`;
  const table = `shape=box width=7 label=<<table><tr><td port="p">${TEXT}</td></tr></table>>`;
  for (const attributes of [record, table]) {
    assert(layout(graphOf(`a [${attributes}]`)).nodes[0].ports[0].width > WIDTH);
  }
});

Deno.test("a run of text does not lie on the next", () => {
  const [first, second] = anchorsOf(render(graphOf(`a [width=9 label=<${TEXT}<b>x</b>>]`)));
  assertNear(second.x - first.x, WIDTH, 0.1);
});

Deno.test("the labels of edges and clusters, and external ones, get room", () => {
  const { nodes, edges, clusters } = layout(
    graphOf(`subgraph cluster { label=${TEXT} a } a -> b [label=${TEXT}] b [xlabel=${TEXT}]`),
  );
  for (const label of [edges[0].label, nodes[1].externalLabel, clusters[0].label]) {
    assertNear(label.width, WIDTH, 0.1);
  }
  assert(clusters[0].width >= WIDTH + 16);
});

Deno.test("a node of fixed size keeps it, with a warning if its true text is too wide", () => {
  const source = graphOf(`a [shape=box fixedsize=true width=2 label=${TEXT}] b [width=5] a -> b`);
  assertEquals(render(source), render(source, { exact: true }));
  assertEquals(codesOf(source), ["label"]);
});

Deno.test("what measureText says is not checked", () => {
  const source = graphOf(`a [shape=box label=${TEXT}]`);
  assertNear(layout(source, { measureText: () => 100 }).nodes[0].width, 116);
});

Deno.test("aligned lines move inwards from a diamond's sides, and the diamond stays", () => {
  for (const attributes of ['label="a rather long line\\lb\\lc\\l"', "labelloc=t height=2"]) {
    const source = `digraph { a [shape=diamond label="a rather long line" ${attributes}] }`;
    const [{ x, y, width, height }] = layout(source).nodes;
    const [exact] = layout(source, { exact: true }).nodes;
    assertEquals([width, height], [exact.width, exact.height]);
    const reach = (picture) => {
      const [anchor] = anchorsOf(picture);
      const start = attributes.startsWith("labelloc") ? anchor.x - 47 : anchor.x;
      return (x - start) / (width / 2) + (anchor.y + 9 - y) / (height / 2);
    };
    assert(reach(render(source, { exact: true })) > 1);
    assert(reach(render(source)) < 1);
  }
});

Deno.test("a skewed shape grows if its text would cross it", () => {
  const source =
    "digraph { a [shape=polygon sides=3 skew=1 distortion=1 orientation=30 margin=0 label=MMMMMMMM] }";
  const messages = [];
  const [node] = layout(source, { onWarning: ({ message }) => messages.push(message) }).nodes;
  assert(node.width > layout(source, { exact: true }).nodes[0].width);
  assertStringIncludes(messages[0], "crosses its outline, and is given room");
});

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { contextOf } from "../../../api/options.ts";
import { check, engines, layout, render } from "../../../mod.ts";
import { Drand48 } from "../../math/random/drand48.ts";
import { parseGraphs } from "../../parse/mod.ts";
import { sizeNode } from "../mod.ts";
import { assertNear, sized } from "../testing.ts";
import { withTrueWidths } from "./true_width.ts";
import { wordsOf } from "./words.ts";

/** Ten characters to the inch. */
const measureText = (text) => 7.2 * text.length;
const TEXT = "one two three four five";
const WRAPPED = "one two\nthree four\nfive";

const laidOut = (statements, options) =>
  layout(`digraph { ${statements} }`, { measureText, ...options });
const nodeTexts = (statements, options) =>
  laidOut(statements, options).nodes.flatMap(({ labels }) => labels.map(({ text }) => text));

Deno.test("the graph's wrap reaches every label, under every engine", () => {
  const statements = `wrap=1 label="${TEXT}" node [label="${TEXT}" xlabel="${TEXT}"]
    subgraph cluster { a [pos="0,0"] } b [pos="400,400"]
    a -> b [label="${TEXT}" xlabel="${TEXT}" headlabel="${TEXT}" taillabel="${TEXT}"]`;
  for (const { names: [engine] } of engines) {
    const { label, nodes: [node], edges: [edge], clusters } = laidOut(statements, { engine });
    const labels = [label, node.labels[0], node.externalLabel];
    if (engine !== "patchwork") {
      labels.push(edge.label, edge.externalLabel, edge.headLabel, edge.tailLabel);
    }
    if (engine === "dot") labels.push(clusters[0].label);
    for (const { text, width } of labels) assertEquals([text, width], [WRAPPED, 72], engine);
  }
});

Deno.test("an object's own wrap comes first, and 0 turns it off", () => {
  const statements = `node [label="${TEXT}"] a b [wrap=0] c [wrap=1.5] d [wrap=""]`;
  const expected = [WRAPPED, TEXT, "one two three\nfour five", WRAPPED];
  assertEquals(nodeTexts(`${statements} wrap=1`), expected);
  assertEquals(nodeTexts(statements, { graphAttributes: { wrap: 1 } }), expected);
  assertEquals(nodeTexts(`a [label="${TEXT}"]`, { nodeAttributes: { wrap: 1 } }), [WRAPPED]);
});

Deno.test("a cluster's wrap is for its own label", () => {
  const { clusters, nodes } = laidOut(`subgraph cluster { wrap=1 label="${TEXT}" "${TEXT}" }`);
  assertEquals([clusters[0].label.text, nodes[0].labels[0].text], [WRAPPED, TEXT]);
});

Deno.test("flat edges with ports are routed round the wrapped labels", () => {
  const pathOf = (wrap, text) =>
    laidOut(`${wrap} node [shape=box label="${text}"] { rank=same a:n -> b:n [label="${text}"] }`)
      .edges[0].path;
  assertEquals(pathOf("wrap=1", TEXT), pathOf("", WRAPPED));
});

Deno.test("explicit breaks stay, and wrapped lines keep their justification", () => {
  const [{ label }] = sized('a [wrap=0.3 label="aa bb\\l\\ncc dd\\ree ff"]').nodes;
  assertEquals(
    label.lines.map(({ text, justification }) => `${text} ${justification}`),
    ["aa left", "bb left", " center", "cc right", "dd right", "ee center", "ff center"],
  );
});

Deno.test("a long word stays whole, and so do entities", () => {
  assertEquals(nodeTexts('a [wrap=0.5 label="a incomprehensible b&nbsp;&amp;&nbsp;cd e"]'), [
    "a\nincomprehensible\nb\xa0&\xa0cd\ne",
  ]);
});

Deno.test("each field of a record and each cell of a table wraps", () => {
  assertEquals(nodeTexts(`a [wrap=1 shape=record label="<p> ${TEXT}|{x|${TEXT}}"]`), [
    WRAPPED,
    "x",
    WRAPPED,
  ]);
  const table = `<table><tr><td>${TEXT}</td><td>${TEXT}</td></tr></table>`;
  assertEquals(nodeTexts(`a [wrap=1 label=<${table}>]`), [`${WRAPPED}\n${WRAPPED}`]);
});

Deno.test("markup wraps across its runs, which keep their styles", () => {
  const markup = 'a <b>bb cc</b>cc <i> d</i><br align="right"/>e';
  const { lines } = sized(`a [wrap=0.4 label=<${markup}>]`).nodes[0].label.content;
  const describe = ({ text, style }) => style?.bold ? `*${text}` : style ? `/${text}` : text;
  assertEquals(lines.map(({ spans, justification }) => [justification, ...spans.map(describe)]), [
    ["right", "a ", "*bb"],
    ["right", "*cc", "cc"],
    ["right", "/d"],
    ["center", "e"],
  ]);
});

Deno.test("lines are broken and sized by their true widths", () => {
  const labelOf = (settings) => layout(`graph { a [wrap=1 ${settings}] }`).nodes[0].labels[0];
  const japanese = labelOf('label="日本語の文章を折り返す"');
  assertEquals([japanese.text, japanese.width], ["日本語の文\n章を折り返\nす", 70]);
  // Graphviz takes these letters to be twice as wide as they are.
  const russian = labelOf('fontname=Courier label="раз два три"');
  assertEquals(russian.text, "раз два\nтри");
  assertNear(russian.width, 7 * 8.4, 0.1);
});

Deno.test("a line that is wider than the sum of its words is broken sooner", () => {
  const measureText = (text) => 7.2 * text.length + (text.includes("e f") ? 1 : 0);
  assertEquals(nodeTexts(`a [wrap=1 label="${TEXT}"]`, { measureText }), [
    "one two\nthree\nfour five",
  ]);
});

Deno.test("attributes, tooltips and what a screen reader says are as without wrap", () => {
  const text = "well-known 日本語の文章 and more";
  const sourceOf = (wrap) =>
    `digraph { wrap=${wrap} label="${text}" a [label="${text}" URL=x]
      b [label=<<b>${text}</b> ${text}>] a -> b [label="${text}" URL=y] }`;
  const spoken = (wrap) =>
    render(sourceOf(wrap), { enhance: true }).match(/<desc>.*|(aria-label|xlink:title)=".*?"/g);
  assertEquals(spoken(0.4), spoken(0));
  assertStringIncludes(spoken(0.4).join(), `<desc>2 nodes: ${text.replace("-", "&#45;")};`);
  const xdot = render(sourceOf(0.4), { format: "xdot" });
  assertStringIncludes(xdot, `label="${text}"`);
  assertStringIncludes(xdot, " 5 -well- ");
});

Deno.test("exact ignores wrap, and text that fits is left alone", () => {
  const sourceOf = (wrap) => `digraph { ${wrap} a [label="${TEXT} é "] a -> b [label=<<b>x</b>>] }`;
  assertEquals(render(sourceOf("wrap=1"), { exact: true }), render(sourceOf(""), { exact: true }));
  assertEquals(render(sourceOf("wrap=9")), render(sourceOf("")));
  assert(render(sourceOf("wrap=1")) !== render(sourceOf("")));
});

Deno.test("a value that is no width is ignored, with one warning at its place", () => {
  assertEquals(check("digraph { wrap=2 a [wrap=0] a -> b [wrap=.5] }"), []);
  for (const value of ["-1", "true", '"5cm"']) {
    for (const start of ["graph", "a", "a -> b"]) {
      const source = `digraph { ${start} [wrap=\n${value}] }`;
      const said = [];
      render(source, { onWarning: (warning) => said.push(warning) });
      assertEquals(said.map(({ code, line }) => [code, line]), [["attribute", 2]]);
      assertEquals(check(source), said);
    }
    assertEquals(nodeTexts(`wrap=1 a [wrap=${value} label="${TEXT}"]`), [WRAPPED]);
  }
});

Deno.test("the text that is measured grows in proportion to the label", () => {
  for (const wrap of [0.1, 2, 1000]) {
    let measured = 0;
    const counting = (text) => (measured += text.length, measureText(text));
    const label = "ab 語-".repeat(4000);
    laidOut(`a [wrap=${wrap} label="${label}"]`, { measureText: counting });
    assert(measured <= 3 * label.length, `${measured} characters at wrap=${wrap}`);
  }
});

Deno.test("no text is lost or reordered, and only a single word exceeds the width", () => {
  const random = new Drand48(7);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const context = withTrueWidths(contextOf({}));
  const pieces = [..."   -.(「」。語あっ😀\xa0\u0301", "a", "word", "WWW", "слово", "12"];
  const phrase = () => Array.from({ length: pick([1, 5, 20]) }, () => pick(pieces)).join("");
  for (let round = 0; round < 300; round++) {
    const runs = [`x${phrase()}`, phrase(), phrase()];
    const text = runs.join("");
    const markup = `${runs[0]}<b>${runs[1]}</b><font point-size="20">${runs[2]}</font>`;
    const wrap = pick([0.2, 0.7, 1, 2]);
    const font = pick(["Times-Roman", "Courier", "sans-serif", "Unknown"]);
    const label = pick([`"${text}"`, `<${markup}>`]);
    const source = `graph { a [wrap=${wrap} fontname="${font}" label=${label}] }`;
    const graph = parseGraphs(source, context.limits, context.warn)[0];
    const shown = sizeNode(graph.nodes[0], { graph, rankDirection: "TB", context }).label;
    const lines = shown.lines?.map((line) => [line]) ??
      shown.content.lines.map(({ spans }) => spans);
    let rest = text;
    for (const spans of lines) {
      const line = spans.map((span) => span.text).join("");
      assert(line && rest.startsWith(line), source);
      rest = rest.slice(line.length).replace(/^ +/, "");
      const width = spans.reduce((sum, span) => sum + span.trueWidth, 0);
      assert(width <= 72 * wrap + 1e-6 || wordsOf(line).length === 1, source);
    }
    assertEquals(rest, "", source);
  }
});

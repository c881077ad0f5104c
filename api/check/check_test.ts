import { assertEquals, assertStringIncludes } from "@std/assert";
import { check } from "../../mod.ts";

const placesOf = (source) => check(source).map(({ line, column }) => `${line}:${column}`);

function only(statements, options) {
  const found = check(`digraph { ${statements} }`, options);
  assertEquals(found.length, 1, `${statements}: ${JSON.stringify(found)}`);
  return found[0].message;
}

Deno.test("one pass finds every error, in order", () => {
  const source = [
    "digraph {",
    "  a -> ;",
    "  b -- c",
    "  d [label=two words,",
    "     color=red]",
    "  my-node",
    '  e [shape=record label="{open"]',
    "  f [colour=red]",
    "}",
  ].join("\n");
  assertEquals(placesOf(source).map((place) => parseInt(place)), [2, 3, 4, 6, 7, 8]);
});

Deno.test("an unclosed string is one error, where it opens", () => {
  assertEquals(placesOf('digraph {\n  { a [label="open] }\n}'), ["2:14"]);
});

Deno.test("a bad HTML-like label points into the label", () => {
  const [error] = check("digraph {\n  a [label=<<i>salt & pepper</i>>]\n}");
  assertEquals([error.severity, error.code, error.line, error.column], ["error", "label", 2, 21]);
  assertStringIncludes(error.message, "&amp;");
});

Deno.test("an unknown name suggests the nearest valid one", () => {
  const cases = [
    ["a [lable=x]", "label"],
    ["rankDir=LR", "rankdir"],
    ["rankdir=lr", "LR"],
    ["a [shape=elipse]", "ellipse"],
    ["a [color=lightbleu]", "lightblue"],
    ['a [fillcolor="red:yelow"]', "yellow"],
    ["a -> b [arrowhead=dimond]", "diamond"],
    ['a [shape=record label="<left>|<right>"]; a:rigth -> b', "right"],
    ["compound=true; subgraph cluster_web { b } a -> b [lhead=cluster_wbe]", "cluster_web"],
    ["compound=true; subgraph cluster_web { b } a -> b [lhead=web]", "cluster_web"],
  ];
  for (const [statements, meant] of cases) {
    assertStringIncludes(only(statements), `did you mean "${meant}"?`);
  }
});

Deno.test("an attribute that will be ignored says why", () => {
  assertStringIncludes(only("overlap=false"), "dot ignores overlap");
  assertStringIncludes(only("rankdir=LR", { engine: "neato" }), "neato ignores rankdir");
  assertStringIncludes(only("layout=circo; rankdir=LR"), "circo ignores rankdir");
  assertStringIncludes(only("node [ranksep=1]"), "it is for graphs");
  assertStringIncludes(only("truecolor=true"), "not supported");
  assertStringIncludes(only("subgraph cluster_x { b } a -> b [lhead=cluster_x]"), "compound=true");
});

Deno.test("a fault of an attribute's name points at the name, and one of its value at the value", () => {
  const placeOf = (statement) => placesOf(`digraph {\n${statement}\n}`);
  assertEquals(placeOf("a [colr=red]"), ["2:4"]);
  assertEquals(placeOf("a [colr =\n red]"), ["2:4"]);
  assertEquals(placeOf("rankDir=LR"), ["2:1"]);
  assertEquals(placeOf("overlap=false"), ["2:1"]);
  assertEquals(placeOf("node [ranksep=1]"), ["2:7"]);
  assertEquals(placeOf("a -> b [truecolor=true]"), ["2:9"]);
  assertEquals(placeOf("a [color=rde]"), ["2:10"]);
  assertEquals(placeOf("rankdir=lr"), ["2:9"]);
});

Deno.test("a value of the wrong kind says what is expected", () => {
  assertStringIncludes(only("a [width=wide]"), "is a number");
  assertStringIncludes(only("a [regular=perhaps]"), "true or false");
  assertStringIncludes(only("rankdir=sideways"), "; use TB");
  assertStringIncludes(only('a [color="red;half:blue"]'), "needs a fraction");
  assertEquals(check("digraph { rankdir=LR splines=no a [width=2 regular=1] }"), []);
});

Deno.test("an edge's label is checked even if its node's is broken, but not its port", () => {
  const source = 'digraph {\n a [shape=record label="{<p>"]\n a:p -> a [label=<&>]\n}';
  assertEquals(placesOf(source), ["2:25", "3:19"]);
});

Deno.test("a good graph with attributes of its own passes quietly", () => {
  const source =
    `digraph { owner=me; node [colorscheme=blues9] a [color=3 x=1 uuid=7 image="i.png"] }`;
  assertEquals(check(source), []);
});

Deno.test("a CSS colour is a fault only under exact", () => {
  const source = 'graph { a [color="var(--ink)"] }';
  assertEquals(check(source), []);
  assertStringIncludes(check(source, { exact: true })[0].message, "not a known colour");
});

Deno.test("limits and wrong options are reported rather than thrown", () => {
  assertEquals(check("graph { a b }", { limits: { nodes: 1 } })[0].code, "limit");
  assertEquals(check("graph {}", { engine: "spring" })[0].code, "option");
  assertEquals(check(undefined)[0].code, "option");
});

Deno.test("numbers, yes-or-no words and cluster ends are checked by their kind", () => {
  assertStringIncludes(only("a -> b [weight=heavy]"), 'weight is a number, not "heavy"');
  assertStringIncludes(only("a [sides=many]"), 'sides is a number, not "many"');
  const toCluster = "subgraph cluster_x { b } a -> b [lhead=cluster_x]";
  assertStringIncludes(only(toCluster), "needs compound=true");
  assertEquals(check(`digraph { compound=true; ${toCluster}; a [fixedsize=YES] }`), []);
});

Deno.test("options supply the charset and the images", () => {
  const latin1 = Uint8Array.from("graph { caf\xe9 }", (character) => character.charCodeAt(0));
  const guesses = (options) => check(latin1, options).some(({ code }) => code === "syntax");
  assertEquals([{}, { graphAttributes: { charset: "latin1" } }].map(guesses), [true, false]);
  assertEquals(check("graph { a [image=lost] }"), []);
  assertStringIncludes(only("a [image=lost]", { images: {} }), '"lost" is left out');
});

Deno.test("a stray slash or fence is named, and a long token is cut short", () => {
  assertStringIncludes(check("digraph { a / b }")[0].message, "/");
  assertStringIncludes(check("digraph { a }\n```")[0].message, "Markdown fence");
  assertStringIncludes(check(`"${"x".repeat(99)}" {}`)[0].message, `"${"x".repeat(40)}…"`);
});

Deno.test("check stops at a limit, and suggests nothing for a very long word", () => {
  const found = check("digraph { a -> b -> c }", { limits: { nodes: 2 } });
  assertEquals(found.map(({ code }) => code), ["limit"]);
  assertEquals(only(`a [shape=${"box".repeat(30)}]`).includes("did you mean"), false);
});

Deno.test("a graph or subgraph without its opening brace is reported there", () => {
  assertEquals(only("subgraph s a"), 'expected "{", found "a"');
  assertEquals(placesOf("digraph a b {}")[0], "1:11");
});

Deno.test("a default colour that reaches no node is not judged", () => {
  assertEquals(check("digraph { node [color=3] }"), []);
});

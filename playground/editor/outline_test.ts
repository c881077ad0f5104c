import { assertEquals } from "@std/assert";
import { homeOf, nodesWithin, outlineOf, statedEngine } from "./outline.ts";

const rolesIn = (text) =>
  outlineOf(text).words.map(({ text, role, owner }) => [text, role, owner].join(" ").trim());

Deno.test("nodes are told from graphs' names, ports, attributes and comments", () => {
  const text = 'digraph g { a:p:n -> "b c" /* d */ subgraph s { e, f } label=h }';
  const everywhere = { from: 0, to: text.length };
  assertEquals(nodesWithin(everywhere, outlineOf(text)), ["a", "b c", "e", "f"]);
});

Deno.test("an attribute belongs to what its statement is about", () => {
  const ownerIn = (statements) => outlineOf(`digraph { ${statements} x=1`).words.at(-1).owner;
  const owners = {
    graph: ["", "graph [", "a -> b [y=1]"],
    subgraph: ["subgraph s {", "{ graph ["],
    node: ["a [", "a -> b c [", "a -> b node [", "a -> { b [", "a, b [y=1]["],
    edge: ["edge [", "a -> b:p [", "a -> b, c [", "a -> { b c } [", "a -> subgraph s { b } ["],
  };
  for (const [owner, cases] of Object.entries(owners)) {
    for (const statements of cases) assertEquals(ownerIn(statements), owner, statements);
  }
});

Deno.test("half-written text is read as far as it goes", () => {
  assertEquals(rolesIn('graph { a ? b [label="open'), ["a node", "b node", "label name node"]);
});

Deno.test("the engine is stated by the last layout of the first root graph", () => {
  const engineOf = (text) => statedEngine(outlineOf(text))?.text;
  assertEquals(engineOf('graph { layout=fdp graph [layout="ne" + "ato"] }'), "neato");
  assertEquals(engineOf("graph { { layout=fdp } a [layout=fdp] } graph { layout=fdp }"), undefined);
  assertEquals(engineOf('graph { layout=fdp layout="" }'), undefined);
});

Deno.test("a node's home is where it gets attributes, or else its first mention", () => {
  const outline = outlineOf("graph {\n a -- b [len=2]\n a [shape=box] b }");
  assertEquals(["a", "b", "c"].map((node) => homeOf(node, outline)?.from), [25, 14, undefined]);
});

Deno.test("only space and comments are blank", () => {
  const texts = ["", " // a\n/* b */", "?", '"', "graph"];
  assertEquals(texts.map((text) => outlineOf(text).isBlank), [true, true, false, false, false]);
});

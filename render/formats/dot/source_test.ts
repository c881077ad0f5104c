import { assertEquals, assertStringIncludes } from "@std/assert";
import { heard } from "../../../api/testing.ts";
import { render } from "../../../mod.ts";

const format = "canon";
const oneLine = (text) => text.replace(/\s+/g, " ");

Deno.test("DOT output keeps what Graphviz's loses", () => {
  const cases = [
    ["subgraph cluster_a { a b } { rank=same a c }", "cluster_a { a; b; }"],
    ["subgraph cluster_a { a } subgraph cluster_b { a b }", "cluster_b { a; b; }"],
    ["subgraph s { a -> b } subgraph cluster { a b }", "cluster { a; b; }"],
    ["a b subgraph s { node [shape=box] a -> b }", 'a [shape=""];'],
    ["label=x subgraph s { subgraph t { a } label=y }", "t { graph [label=x];"],
    ["subgraph s { cluster=true { a } }", "{ a; } }"],
    ["{ subgraph s { a } } subgraph s { b }", "{ subgraph s { a; } }"],
    ["a -> b edge [tailport=n]", 'a -> b [tailport=""];'],
    ['"%rax" -> b [key="%k"]', '"%rax" -> b [key="%k"];'],
    ['a [label="x\u3000"]', '[label="x "];'],
  ];
  for (const [statements, kept] of cases) {
    const source = `digraph { ${statements} }`;
    const { output, codes } = heard(source, { format });
    assertStringIncludes(oneLine(output), kept);
    // Where the layout itself keeps a member in its cluster, it is the one to report that.
    assertEquals(
      codes.some((code) => /^(?:lost-member|ranking|cluster-box)$/.test(code)),
      true,
      source,
    );
    assertEquals(oneLine(render(source, { format, exact: true })).includes(kept), false, source);
  }
});

Deno.test("JSON that repeats the source keeps members, names and shapes", () => {
  const source = 'digraph { subgraph cluster { "%a" [shape=egg] } { rank=same "%a" c } }';
  for (const engine of ["dot", "patchwork"]) {
    const [cluster, , node] = JSON.parse(render(source, { format: "dot_json", engine })).objects;
    assertEquals([cluster.nodes, node.name, node.shape], [[2], "%a", "egg"]);
  }
});

Deno.test("a graph of which nothing is lost is written as Graphviz writes it", () => {
  const source = "digraph { subgraph cluster { node [shape=box] a b } a -> b -> { c d } }";
  const { output, codes } = heard(source, { format });
  assertEquals([output, codes], [render(source, { format, exact: true }), []]);
});

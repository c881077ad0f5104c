import { assertEquals, assertStringIncludes } from "@std/assert";
import { heard } from "../../api/testing.ts";
import { check, parse, render } from "../../mod.ts";

const namesIn = (source, options) => parse(source, options).nodes.map(({ name }) => name);

Deno.test("a space beyond ASCII parts tokens as a plain one does", () => {
  const clean = `strict digraph G {
  node [ shape = box color=red width=1 ]
  a -> "b" -> 1.5 [label =  "x"] ;
  subgraph cluster { c }
 }
 `;
  const expected = render(clean, { format: "canon" });
  for (const space of "\u3000\u00a0\u2003\u202f\u200b\ufeff\u2028") {
    const source = clean.replaceAll(" ", space);
    const { output, codes } = heard(source, { format: "canon" });
    assertEquals([output, codes], [expected, ["stray-character"]]);
    assertEquals(check(source)[0].code, "stray-character");
  }
});

Deno.test("under exact such a space is a letter, with a warning", () => {
  const source = "digraph {\n  a\n\u3000a -> b\n}";
  assertEquals(namesIn(source), ["a", "b"]);
  assertEquals(namesIn(source, { exact: true }), ["a", "\u3000a", "b"]);
  assertStringIncludes(heard(source, { exact: true }).messages, "U+3000");
});

Deno.test("such a space stays where it may be meant as a name or part of one", () => {
  const sources = [
    "digraph { 山田\u3000太郎 -> b }",
    "digraph { a [label=\u3000] }",
    "digraph { a [label=\u3000 shape=box] }",
    "digraph { a [label=graph\u00a0theory] }",
    "digraph { \u3000 -> a; b -> \u3000; }",
  ];
  for (const source of sources) {
    const { output, messages } = heard(source, { format: "dot_json" });
    assertEquals(output, render(source, { format: "dot_json", exact: true }));
    assertStringIncludes(messages, "is read as one name");
  }
  assertEquals(namesIn('graph { "\u3000a" }'), ["\u3000a"]);
});

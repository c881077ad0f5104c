import { assertEquals, assertStringIncludes } from "@std/assert";
import { heard } from "../../../api/testing.ts";
import { check, Graph, layout, render } from "../../../mod.ts";
import { readCatalogue } from "./catalogue.ts";

const format = "canon";

Deno.test("every attribute that is one number takes a decimal comma", () => {
  const kinds = { graph: /[GSC]/, node: /N/, edge: /E/ };
  for (const { name, objects, values } of readCatalogue().values()) {
    if (!["number", "integer", "inches"].includes(values.type)) continue;
    for (const [kind, letters] of Object.entries(kinds)) {
      if (!letters.test(objects)) continue;
      const { output, codes } = heard(`graph { ${kind} [${name}="1,5"] }`, { format });
      assertStringIncludes(output, `${name}=1.5`);
      assertEquals(codes, ["decimal-comma"]);
    }
  }
});

Deno.test("decimal commas give the picture that points give, however they are set", () => {
  const clean = `digraph { ranksep="0.125 equally" ratio="0.5" node [width="1.5"] a [penwidth=".5"]
    subgraph cluster { fontsize="9.5" label=x b [style="filled,setlinewidth(2.5)" fillcolor="red;0.3:blue"] }
    a -> b [arrowsize="0.5"] }`;
  const source = clean.replaceAll(".", ",");
  assertEquals(render(source), render(clean));
  assertEquals(check(source).filter(({ code }) => code === "decimal-comma").length, 8);

  const widthOf = (input, options) => layout(input, options).nodes[0].width;
  assertEquals(widthOf(new Graph().node("a", { width: "1,5" })), 108);
  assertEquals(widthOf("graph { a }", { nodeAttributes: { width: "1,5" } }), 108);
  assertEquals(widthOf('graph { a [width="1,5"] }', { exact: true }), 72);
});

Deno.test("a comma that parts values stays, without a word", () => {
  const source = `graph { size="7,5" pad="0,5" a [margin="0,5" pos="1,5" label="1,5" len="1,5"
    color="0.5,0.5,1" style="filled,bold"] }`;
  const { output, codes } = heard(source, { format });
  assertEquals([output, codes], [render(source, { format, exact: true }), []]);
});

Deno.test("commas that could mean two things are left, with a warning", () => {
  for (const setting of ['dpi="1,200"', 'dpi="1.200,5"', 'nodesep="1,2,3"', 'size="8,5,11"']) {
    const source = `graph { ${setting} }`;
    assertEquals(render(source, { format }), render(source, { format, exact: true }));
    assertStringIncludes(check(source)[0].message, `${setting} are ambiguous`);
  }
});

import { assertEquals } from "@std/assert";
import { parseStyle } from "./style.ts";

function parsed(text) {
  const warnings = [];
  const items = parseStyle(text, (_code, message) => warnings.push(message));
  return { items: items.map((item) => [item.name, ...item.arguments]), warnings: warnings.length };
}

Deno.test("a style splits at commas and parentheses, but not at spaces", () => {
  assertEquals(parsed(" bold,, setlinewidth(2, 3)filled rounded"), {
    items: [["bold"], ["setlinewidth", "2", "3"], ["filled rounded"]],
    warnings: 0,
  });
});

Deno.test("a style is cut after 63 entries, with a warning", () => {
  const { items, warnings } = parsed("solid,".repeat(62) + "dashed,filled");
  assertEquals([items.length, items.at(-1), warnings], [63, ["dashed"], 1]);
});

Deno.test("a style whose parentheses do not pair up is ignored with a warning", () => {
  for (const text of ["bold,a(1", "bold)(", "a((1))"]) {
    assertEquals(parsed(text), { items: [], warnings: 1 });
  }
});

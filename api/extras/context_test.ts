import { assertEquals, assertThrows } from "@std/assert";
import { createRenderer, dot, DotError, extras, parse, render, svg } from "../../mod.ts";

const enhance = true;

Deno.test("a renderer without extras says what to add", () => {
  const small = createRenderer({ engines: [dot], formats: [svg] });
  const whole = createRenderer({ engines: [dot], formats: [svg], extras });
  for (
    const options of [{ enhance }, { theme: "dark" }, { idPrefix: "a" }, { measureText: () => 9 }]
  ) {
    assertThrows(() => small.render("graph { a }", options), DotError, "formats, extras }");
    assertEquals(whole.render("graph { a }", options), render("graph { a }", options));
  }
  assertEquals(small.render("graph { a }", { enhance: false }), render("graph { a }"));
});

Deno.test("a wrong theme or prefix is refused", () => {
  assertThrows(() => render("graph {}", { theme: "sepia" }), DotError, "light, dark, auto");
  assertThrows(() => render("graph {}", { idPrefix: '"><' }), DotError, "idPrefix");
});

Deno.test("the options leave the caller's graph as it was", () => {
  const graph = parse('digraph { splines=ortho a:e -> b [label="é" fontname=monospace] }');
  const before = render(graph, { format: "xdot" });
  render(graph, { enhance, theme: "dark", idPrefix: "a" });
  assertEquals(render(graph, { format: "xdot" }), before);
});

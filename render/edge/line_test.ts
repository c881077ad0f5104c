import { assertEquals } from "@std/assert";
import { render } from "../../mod.ts";

Deno.test("a colour with a negligible share of an edge is not drawn", () => {
  const svg = render('digraph { a -> b [color="red;0.3:green;0.000001:blue"] }');
  const strokes = [...svg.matchAll(/<path [^>]*stroke="(\w+)"/g)].map(([, color]) => color);
  assertEquals(strokes, ["red", "blue"]);
});

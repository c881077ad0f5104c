import { assertEquals } from "@std/assert";
import { sized } from "./testing.ts";

function linesOf(label) {
  return sized(`a [label="${label}"]`).nodes[0].label.lines;
}

Deno.test("each line is justified by the escape that ends it", () => {
  assertEquals(linesOf("\\N\\l\\\\N\\r\\n&lt;\\q").map((line) => [line.text, line.justification]), [
    ["a", "left"],
    ["\\N", "right"],
    ["", "center"],
    ["<q", "center"],
  ]);
});

Deno.test("each byte of UTF-8 beyond ASCII is as wide as a space", () => {
  assertEquals(linesOf("é\\n語\\n😀").map(({ size }) => size.width), [7, 10.5, 14]);
});

Deno.test("an edge's labels can quote its ends and its main label", () => {
  const [edge] = sized('a:n -> b [label="\\E", headlabel="\\L at \\H"]').edges;
  assertEquals(edge.headLabel.content.text, "a->b at b");
});

Deno.test("a reference to half of a surrogate pair is the replacement character", () => {
  assertEquals(sized('a [label="&#xd800;"]').nodes[0].label.text, "\ufffd");
});

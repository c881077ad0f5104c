import { assertEquals } from "@std/assert";
import { bytesOf, heard } from "../../../api/testing.ts";

function written(label, options) {
  const source = bytesOf(`graph { charset=latin1 a [label=${label}] }`);
  const { output, codes } = heard(source, { format: "json", ...options });
  const [node] = JSON.parse(output).objects;
  return [node.label, node._ldraw_.at(-1).text, codes.includes("json-encoding")];
}

Deno.test("the text of a Latin-1 graph is converted once", () => {
  assertEquals(written("café"), ["café", "café", true]);
  assertEquals(written("<a &lt; b>"), ["a &lt; b", "a < b", true]);
  assertEquals(written("tea"), ["tea", "tea", false]);
  assertEquals(written("café", { exact: true }), ["café", "cafÃ©", false]);
});

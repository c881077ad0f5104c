import { assertEquals, assertStringIncludes } from "@std/assert";
import { withEager } from "./eager.ts";

const MODULE = `const table = { twice };
export const result = [table.twice(2), rare(), twice.name];
export function twice({
  length = 2
}) {
  return 2 * length;
}
function rare() {
  return twice("abc");
}
`;

Deno.test("a function that is made eager keeps its name, and can be used above its place", async () => {
  const code = withEager(MODULE, new Set(["twice"]));
  assertStringIncludes(code, "export const twice = (function (");
  assertStringIncludes(code, "\nfunction rare() {");
  const { result } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  assertEquals(result, [4, 6, "twice"]);
});

import { assertEquals } from "@std/assert";
import { attributePage, PAGE } from "./attributes.ts";

Deno.test("docs/reference/attributes.md is what the catalogue gives; run `deno task docs` if not", () => {
  assertEquals(Deno.readTextFileSync(PAGE), attributePage());
});

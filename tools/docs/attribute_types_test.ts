import { assertEquals } from "@std/assert";
import { attributeTypes, MODULE } from "./attribute_types.ts";

Deno.test("api/attribute_types.ts is what the catalogue gives; run `deno task docs` if not", () => {
  assertEquals(Deno.readTextFileSync(MODULE), attributeTypes());
});

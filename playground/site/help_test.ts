import { assertEquals } from "@std/assert";
import { offeredAttributes } from "../../tools/docs/attribute_types.ts";
import { helpLines } from "./help.ts";

Deno.test("there is a line of help for each attribute that the catalogue offers, and no other", () => {
  assertEquals([...helpLines().keys()].sort(), offeredAttributes().map(({ name }) => name).sort());
});

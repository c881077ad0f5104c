import { assertEquals } from "@std/assert";
import { decodeOutput } from "./decode.ts";

Deno.test("output that mixes UTF-8 and Latin-1 is read as both", () => {
  const bytes = Uint8Array.of(0xe9, 0x20, 0xc3, 0xa9, 0xe2, 0x82, 0xac, 0xc3);
  assertEquals(decodeOutput(bytes), "é é€Ã");
});

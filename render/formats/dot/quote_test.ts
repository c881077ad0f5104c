import { assertEquals } from "@std/assert";
import { quote } from "./quote.ts";

Deno.test("identifiers and numbers stay bare, and all else is quoted", () => {
  for (const text of ["a_1", "é", "-1.5", ".5", "2."]) assertEquals(quote(text, 128), text);
  for (const text of ["", "1a", "-", "-.", "1.2.3", "Node", "a b", "\\N"]) {
    assertEquals(quote(text, 128), `"${text}"`);
  }
});

Deno.test("no quote or backslash can end a string early", () => {
  assertEquals(quote(String.raw`a"b\\"c`, 128), String.raw`"a\"b\\\"c"`);
  assertEquals(quote("a\\", 128), String.raw`"a\\"`);
});

Deno.test("a long string breaks where a word starts, counting bytes", () => {
  assertEquals(quote("ab cd ef gh", 4), '"ab cd \\\nef gh"');
  assertEquals(quote("éé cd", 4), '"éé \\\ncd"');
  assertEquals(quote("ab cd ef gh", 0), '"ab cd ef gh"');
});

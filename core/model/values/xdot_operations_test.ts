import { assertEquals } from "@std/assert";
import { parseOperations } from "./xdot_operations.ts";

Deno.test("strings are counted in bytes, and a doubled backslash is one", () => {
  const { operations, complete } = parseOperations(String.raw`S 5 -é a\\ S 4 -😀 `);
  assertEquals(operations.map(({ style }) => style), ["é a\\\\", "😀"]);
  assertEquals(complete, true);
});

Deno.test("a colour may be a gradient", () => {
  const [{ color }] = parseOperations("C 32 -[0 0 9 9 2 0 3 -red 1 5 -green] ").operations;
  assertEquals(color, {
    radial: false,
    from: [0, 0],
    to: [9, 9],
    stops: [{ offset: 0, color: "red" }, { offset: 1, color: "green" }],
  });
});

Deno.test("reading stops at the first malformed operation, whatever count it claims", () => {
  for (const rest of ["P 999999999999 0 0", "c 9 -red", "Z", "C 1 -("]) {
    const { operations, complete } = parseOperations("e 1 2 3 4 " + rest);
    assertEquals([operations.length, complete], [1, false]);
  }
});

import { assertEquals } from "@std/assert";
import { appended, sortIfNeeded } from "./lists.ts";

Deno.test("a list grows by one item at any length, also if the item is a list", () => {
  let list = [];
  for (let count = 1; count <= 8; count++) {
    list = appended(list, [count]);
    assertEquals(list, Array.from({ length: count }, (_, index) => [index + 1]));
  }
});

Deno.test("a list is sorted wherever its disorder is, and equal items keep their order", () => {
  const sorted = (words) => {
    const list = words.split(" ");
    sortIfNeeded(list, (a, b) => a.length - b.length);
    return list.join(" ");
  };
  assertEquals(sorted("b a cc"), "b a cc");
  assertEquals(sorted("cc b a"), "b a cc");
  assertEquals(sorted("b cc ddd a"), "b a cc ddd");
});

import { assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { bagOrder, NO_NODE, SplayTree } from "./splay_tree.ts";

Deno.test("a bag lists every index once, by ascending key", () => {
  const dice = new Dice(1);
  for (let round = 0; round < 200; round++) {
    const keys = dice.several(0, 40, () => dice.between(0, 9));
    const order = bagOrder(keys);
    assertEquals(order.map((index) => keys[index]), keys.toSorted((a, b) => a - b));
    assertEquals(new Set(order).size, keys.length);
  }
});

Deno.test("a key goes just before the first equal one that its search meets", () => {
  assertEquals(bagOrder([1, 1, 1, 1]), [3, 2, 1, 0]);
  // The search for 5 splays the first 0 above the second, so the third lands between them.
  assertEquals(bagOrder([0, 0, 5, 0]), [1, 3, 0, 2]);
});

Deno.test("splaying the end of a chain halves its depth and keeps its order", () => {
  const tree = SplayTree.chain(5);
  const rightChildren = () => [0, 1, 2, 3, 4].map((node) => tree.rightOf(node));
  assertEquals(rightChildren(), [1, 2, 3, 4, NO_NODE]);

  tree.splay(4);
  assertEquals(rightChildren(), [NO_NODE, 3, NO_NODE, NO_NODE, NO_NODE]);
  assertEquals(tree.inOrder(), [0, 1, 2, 3, 4]);
});

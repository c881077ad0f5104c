import { assertEquals } from "@std/assert";
import { Rand } from "./rand.ts";

Deno.test("the first, second and thousandth values are glibc's for any seed", () => {
  const cases = [
    [1, 1804289383, 846930886, 1143565421],
    [123, 128959393, 1692901013, 554728600],
    [0, 1804289383, 846930886, 1143565421],
    [-5, 1469203335, 1952330421, 1829443101],
    [2147483647, 1065668062, 2142264300, 1698607095],
  ];
  for (const [seed, ...expected] of cases) {
    const random = new Rand(seed);
    const values = Array.from({ length: 1000 }, () => random.next());
    assertEquals([values[0], values[1], values[999]], expected);
  }
});

Deno.test("a permutation swaps from the end, by the remainders of the values", () => {
  // 1804289383 % 4 = 3, 846930886 % 3 = 1, 1681692777 % 2 = 1.
  assertEquals([...new Rand().permutation(4)], [0, 2, 1, 3]);
});

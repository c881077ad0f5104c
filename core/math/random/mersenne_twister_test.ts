import { assertEquals } from "@std/assert";
import { MersenneTwister } from "./mersenne_twister.ts";

Deno.test("the 10,000th value is the one that the C++ standard states", () => {
  const random = new MersenneTwister(5489);
  assertEquals(Array.from({ length: 10_000 }, () => random.next()).at(-1), 4123659995);
});

Deno.test("upTo rejects values beyond its bound, as NumPy's randint does", () => {
  const random = new MersenneTwister(0);
  assertEquals(Array.from({ length: 8 }, () => random.upTo(9)), [5, 0, 3, 3, 7, 9, 3, 5]);
});

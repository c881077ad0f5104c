import { assertEquals } from "@std/assert";
import { Drand48 } from "./drand48.ts";

Deno.test("Drand48 gives glibc's first and thousandth number for a seed", () => {
  const cases = [
    [1, 0.041630344771878214, 0.5223789307337583],
    [173, 0.81962743525309989, 0.66505076447989353],
    [-5, 0.81681649277834723, 0.62205316909145125],
    [2147483647, 0.80002572744070122, 0.055603676852989281],
  ];
  for (const [seed, first, thousandth] of cases) {
    const random = new Drand48(seed);
    const numbers = Array.from({ length: 1000 }, () => random.next());
    assertEquals([numbers[0], numbers[999]], [first, thousandth]);
  }
});

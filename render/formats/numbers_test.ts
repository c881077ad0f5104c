import { assertEquals } from "@std/assert";
import { coordinate, trimmed } from "./numbers.ts";

Deno.test("coordinates have two decimals at most, with ties to even and no negative zero", () => {
  const values = [27, -18.5, 100.05, 0.125, 0.375, 1.005, -0.004, 99.999, 3e9 + 0.25, NaN, 1 / 0];
  assertEquals(
    values.map(coordinate),
    ["27", "-18.5", "100.05", "0.12", "0.38", "1", "0", "100", "3000000000.25", "0", "0"],
  );
});

Deno.test("the fast way to print a coordinate agrees with the exact one", () => {
  for (let step = -20_000; step < 20_000; step++) {
    for (const value of [step / 1000, step * 1234.567]) {
      assertEquals(coordinate(value), trimmed(value, 2));
    }
  }
});

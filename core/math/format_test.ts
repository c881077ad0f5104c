import { assertEquals } from "@std/assert";
import { fixed, significant } from "./format.ts";

Deno.test("numbers print as glibc's %.Nf and %.Ng, with exact ties going to even", () => {
  const cases = [
    [0.125, 2, "0.12", "0.12"],
    [0.375, 2, "0.38", "0.38"],
    [2.5, 0, "2", "2"],
    [3.5, 0, "4", "4"],
    [1.005, 2, "1.00", "1"],
    [2.675, 2, "2.67", "2.7"],
    [0.005, 2, "0.01", "0.005"],
    [-0.001, 2, "-0.00", "-0.001"],
    [1234.25, 5, "1234.25000", "1234.2"],
    [1234.75, 5, "1234.75000", "1234.8"],
    [99999.5, 5, "99999.50000", "1e+05"],
    [9.99996, 5, "9.99996", "10"],
    [100000, 5, "100000.00000", "1e+05"],
    [0.0001234, 3, "0.000", "0.000123"],
    [0.00001234, 3, "0.000", "1.23e-05"],
    [0.05, 5, "0.05000", "0.05"],
    [0.0015, 1, "0.0", "0.002"],
    [27, 5, "27.00000", "27"],
    [1e+22, 2, "10000000000000000000000.00", "1e+22"],
    [0.1, 20, "0.10000000000000000555", "0.10000000000000000555"],
    [-123456.789, 3, "-123456.789", "-1.23e+05"],
  ];
  for (const [value, digits, ...expected] of cases) {
    assertEquals([fixed(value, digits), significant(value, digits)], expected);
  }
});

Deno.test("negative zero, infinities and NaN print as in C", () => {
  const values = [0, -0, Infinity, -Infinity, NaN];
  assertEquals(values.map((value) => fixed(value, 1)), ["0.0", "-0.0", "inf", "-inf", "nan"]);
  assertEquals(values.map((value) => significant(value, 5)), ["0", "-0", "inf", "-inf", "nan"]);
});

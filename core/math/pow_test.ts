import { assertEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { exp, fusedPower, log, pow, raiseAll } from "./pow.ts";
import { fillTables, LOGARITHMS, POWERS_OF_TWO } from "./pow_tables.ts";
import { Rand } from "./random/rand.ts";

Deno.test("pow has glibc's bits, also where a square is not the rounded product", () => {
  const cases = [
    [0.025187862997733138, 2, 0.0006344284423925742],
    [24.942794368779964, 2, 622.1429909232414],
    [0.00001396111370449636, 2, 1.949126958698761e-10],
    [0.8719376807360023, 2, 0.7602753190872786],
  ];
  for (const [base, exponent, expected] of cases) assertEquals(pow(base, exponent), expected);
});

Deno.test("the shortcuts of pow give the result of the fused arithmetic", () => {
  const random = new Rand(7);
  for (let i = 0; i < 200_000; i++) {
    const base = exp(40 * random.fraction() - 20);
    const exponent = i % 2 ? 2 : 24 * random.fraction() - 12;
    assertEquals(pow(base, exponent), fusedPower(base, exponent));
  }
});

Deno.test("raiseAll stops at its count", () => {
  const random = new Rand(8);
  const bases = new Float64Array(5000).map(() => 10 * random.fraction());
  for (const exponent of [2, 2.8]) {
    const powers = bases.slice();
    raiseAll(powers, 4000, exponent);
    assertEquals(powers, bases.map((base, i) => i < 4000 ? fusedPower(base, exponent) : base));
  }
});

Deno.test("pow treats the ends of its range as C does", () => {
  assertEquals([pow(0, 2), pow(0, 2.8), pow(0, -1), pow(0, 0)], [0, 0, Infinity, 1]);
  assertEquals([pow(Infinity, 2), pow(1e300, 2), pow(1e-300, 3)], [Infinity, Infinity, 0]);
  assertEquals([pow(1, NaN), pow(NaN, 2), pow(2, NaN)], [1, NaN, NaN]);
  assertEquals([pow(2, -1074), pow(5e-324, 0.5)], [5e-324, 2.2227587494850775e-162]);
});

Deno.test("exp has glibc's bits", () => {
  const cases = [
    [-21.54427611362877, 4.3998692136486763e-10],
    [202.98140170924626, 1.4246319871993936e+88],
    [-133.5262140106721, 1.024004972930068e-58],
    [275.10194038580164, 2.987133761680023e+119],
    [523.7089977956679, 2.779251608874695e+227],
  ];
  for (const [x, expected] of cases) assertEquals(exp(x), expected);
  assertEquals([exp(0), exp(710), exp(-Infinity), exp(NaN)], [1, Infinity, 0, NaN]);
});

Deno.test("log is correctly rounded", () => {
  const cases = [
    [10.0, 2.302585092994046],
    [0.3, -1.2039728043259361],
    [1.0000001, 9.999999505838704e-08],
    [4900.0, 8.496990484098719],
    [1.3155974605, 0.27429090503293896],
    [1e-310, -713.8013788281542],
    [1e+308, 709.1962086421661],
  ];
  for (const [x, expected] of cases) assertEquals(log(x), expected);
  assertEquals([log(1), log(0), log(-1), log(Infinity)], [0, -Infinity, NaN, Infinity]);
});

Deno.test("every entry of the tables keeps its bits", () => {
  fillTables();
  const digest = createHash("sha1").update(LOGARITHMS).update(POWERS_OF_TWO).digest("hex");
  assertEquals(digest, "a2dca167fc109a6a6954f11b8d5bf44988e48294");
});

import { assert, assertEquals } from "@std/assert";
import { boxAround } from "../../../core/math/geometry.ts";
import { Rand } from "../../../core/math/random/rand.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { introsort } from "./introsort.ts";
import { horizontalProblem, SeparationSolver, verticalProblem } from "./mod.ts";

const meter = new Meter(DEFAULT_LIMITS);
const apart = (left, right, gap) => ({ left, right, gap });

Deno.test("variables give way by the inverse of their weights", () => {
  const problem = {
    desired: [0, 0, 9],
    weights: [3, 1, 1],
    separations: [apart(0, 1, 4), apart(1, 2, 1)],
  };
  assertEquals(new SeparationSolver(problem, meter).solve(), [-1, 3, 9]);
});

Deno.test("a block splits again when its desired positions move apart", () => {
  const solver = new SeparationSolver({ desired: [0, 0], separations: [apart(0, 1, 2)] }, meter);
  assertEquals(solver.solve(), [-1, 1]);
  solver.satisfy([-5, 5]);
  assertEquals(solver.solve(), [-5, 5]);
});

Deno.test("separations in a cycle end in finite positions", () => {
  const separations = [apart(0, 1, 1), apart(1, 0, 1)];
  assert(
    new SeparationSolver({ desired: [0, 0], separations }, meter).solve().every(Number.isFinite),
  );
});

Deno.test("a pass along each axis leaves no two boxes overlapping", () => {
  const random = new Rand(5);
  const draw = () => Array.from({ length: 80 }, () => 1 + random.below(12));
  const [widths, heights] = [draw(), draw()];
  const boxes = (xs, ys) =>
    xs.map((x, i) => boxAround({ x, y: ys[i] }, { width: widths[i], height: heights[i] }));
  const startY = draw();
  const x = new SeparationSolver(horizontalProblem(boxes(draw(), startY), true, meter), meter)
    .solve();
  const y = new SeparationSolver(verticalProblem(boxes(x, startY), meter), meter).solve();
  for (let a = 0; a < x.length; a++) {
    for (let b = 0; b < a; b++) {
      const gapX = Math.abs(x[a] - x[b]) - (widths[a] + widths[b]) / 2;
      const gapY = Math.abs(y[a] - y[b]) - (heights[a] + heights[b]) / 2;
      assert(Math.max(gapX, gapY) > -1e-6);
    }
  }
});

Deno.test("introsort leaves ties where std::sort does", () => {
  const items = Array.from({ length: 24 }, (_, i) => i);
  introsort(items, (a, b) => a % 3 < b % 3);
  assertEquals(items, [
    0,
    3,
    21,
    6,
    18,
    9,
    15,
    12,
    1,
    22,
    19,
    16,
    13,
    10,
    7,
    4,
    11,
    14,
    8,
    17,
    5,
    20,
    2,
    23,
  ]);
});

Deno.test("introsort stays quick on an order that defeats its pivots", () => {
  // McIlroy's adversary gives an item its value as late as it can.
  const count = 2000;
  const values = new Array(count).fill(Infinity);
  let decided = 0;
  let pivot = 0;
  let comparisons = 0;
  const items = [...values.keys()];
  introsort(items, (a, b) => {
    comparisons++;
    if (values[a] === Infinity && values[b] === Infinity) values[a === pivot ? a : b] = decided++;
    if (values[a] === Infinity) pivot = a;
    else if (values[b] === Infinity) pivot = b;
    return values[a] < values[b];
  });
  assert(items.every((item, i) => i === 0 || values[items[i - 1]] <= values[item]));
  assert(comparisons < 60 * count, `${comparisons} comparisons`);
});

import { assert, assertEquals } from "@std/assert";
import { Rand } from "../../../core/math/random/rand.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { adjacencyMatrix } from "./adjacency.ts";
import { MatrixBuilder } from "./matrix.ts";
import { distanceBetween } from "./points.ts";
import { majorizeSparse } from "./stress.ts";

Deno.test("majorization makes a triangle equilateral, even from two points at one place", () => {
  const pairs = new MatrixBuilder(3);
  for (let i = 0; i < 9; i++) pairs.add(Math.floor(i / 3), i % 3, -1);
  const laplacian = pairs.build();
  const points = { dimensions: 2, coordinates: Float64Array.of(0, 0, 0, 0, 1, 0) };
  const stress = { laplacian, pulls: laplacian.value.map((weight) => weight * 2) };
  majorizeSparse(stress, points, 50, new Rand(), new Meter(DEFAULT_LIMITS));
  for (let i = 0; i < 3; i++) assert(Math.abs(distanceBetween(points, i, (i + 1) % 3) - 2) < 0.01);
});

Deno.test("weights count only where every edge has an equal one against it", () => {
  const weights = (
    ...ties
  ) => [...adjacencyMatrix(2, ties.map(([tail, head, weight]) => ({ tail, head, weight }))).value];
  assertEquals(weights([0, 0, 9], [0, 1, 2], [0, 1, 3], [1, 0, 5]), [5, 5]);
  assertEquals(weights([0, 1, 2], [1, 0, 5]), [1, 1]);
  assertEquals(weights([0, 1, 0]), [1, 1]);
});

import { assertEquals } from "@std/assert";
import { Drand48 } from "../../core/math/random/drand48.ts";
import { DEFAULT_LIMITS } from "../../core/model/limits.ts";
import { Meter } from "../../core/model/meter.ts";
import { Grid } from "./grid.ts";

Deno.test("a grid that is filled again and again holds what a plain sort gives", () => {
  const random = new Drand48(5);
  const count = 400;
  const grid = new Grid(count, 2);
  for (let round = 0; round < 50; round++) {
    const positions = Float64Array.from({ length: 2 * count }, () => 12 * random.next() - 6);
    grid.fill(positions, new Meter(DEFAULT_LIMITS));
    const found = [];
    for (let cell = 0; cell < grid.cellCount; cell++) {
      for (const point of grid.points.subarray(grid.starts[cell], grid.starts[cell + 1])) {
        found.push([grid.columns[cell], grid.rows[cell], point]);
      }
    }
    const expected = Array.from(
      { length: count },
      (
        _,
        point,
      ) => [Math.floor(positions[2 * point] / 2), Math.floor(positions[2 * point + 1] / 2), point],
    ).sort((a, b) => a[0] - b[0] || a[1] - b[1] || b[2] - a[2]);
    assertEquals(found, expected);
  }
});

import { assert, assertEquals } from "@std/assert";
import { Rand } from "../../../core/math/random/rand.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { forEachDelaunayEdge, triangulate } from "./mod.ts";
import { inCircle, orientation } from "./predicates.ts";

const meter = new Meter(DEFAULT_LIMITS);

function edgesOf(...xy) {
  const edges = [];
  forEachDelaunayEdge(Float64Array.from(xy), meter, (a, b) => edges.push([a, b].sort().join("-")));
  return edges.sort();
}

function ring(count) {
  const angles = Array.from({ length: count }, (_, i) => 2 * Math.PI * i / count);
  return Float64Array.from(angles.flatMap((angle) => [3 + cos(angle), 3 + sin(angle)]));
}

Deno.test("no point is inside the circle of a triangle, on a grid, a ring or at random", () => {
  const random = new Rand(3);
  const grid = new Float64Array(120).map(() => random.below(7));
  for (const xy of [grid, ring(40), new Float64Array(200).map(() => random.fraction())]) {
    const count = xy.length / 2;
    const { corner } = triangulate(xy, meter);
    for (let side = 0; side < corner.length; side += 3) {
      const corners = corner.subarray(side, side + 3);
      if (Math.max(...corners) >= count) continue;
      assert(orientation(xy, ...corners) > 0);
      for (let point = 0; point < count; point++) assert(inCircle(xy, ...corners, point) <= 0);
    }
  }
});

Deno.test("the circle test has the sign of integer arithmetic for points all but on a circle", () => {
  const xy = ring(24);
  const whole = (point, axis) => BigInt((xy[2 * point + axis] - xy[axis]) * 2 ** 52);
  for (let a = 1; a < 22; a++) {
    const rows = [a, a + 1, 23].map((point) => [whole(point, 0), whole(point, 1)]);
    const exact = rows.reduce((total, [x, y], i) => {
      const [p, q] = [rows[(i + 1) % 3], rows[(i + 2) % 3]];
      return total + (x * x + y * y) * (p[0] * q[1] - p[1] * q[0]);
    }, 0n);
    assertEquals(Math.sign(inCircle(xy, a, a + 1, 23, 0)), Math.sign(Number(exact)));
  }
});

Deno.test("a square keeps the diagonal that its first three corners made", () => {
  assertEquals(edgesOf(0, 0, 1, 0, 1, 1, 0, 1), ["0-1", "0-2", "0-3", "1-2", "2-3"]);
});

Deno.test("points in a line are chained, and a repeated point is left out of triangles", () => {
  assertEquals(edgesOf(0, 2, 0, 0, 0, 1), ["0-2", "1-2"]);
  assertEquals(edgesOf(0, 0, 1, 0, 0, 0, 0, 1), ["0-1", "0-3", "1-3"]);
});

Deno.test("points that overflow the circle test are still joined", () => {
  const xy = [0, -2.2, 0.2, 0, 3.9, -4.04e75, 0, 3.2, 276, 0, -0.2, -13903, 0, -0.3, 85.5, 0];
  for (const scale of [1, 1e10, 1e100]) {
    assert(edgesOf(...xy.map((coordinate) => coordinate * scale)).length > 0);
  }
});

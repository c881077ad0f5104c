import { assert, assertEquals } from "@std/assert";
import { box, turn } from "../../../core/math/geometry.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { nextSide } from "../delaunay/mod.ts";
import { areDisjoint } from "./disjoint.ts";
import { Mesh } from "./lanes/mesh.ts";
import { boxObstacle } from "./obstacles.ts";
import { NO_OBSTACLE, Visibility } from "./visibility.ts";

const meter = () => new Meter(DEFAULT_LIMITS);
const block = (...sides) => boxObstacle(box(...sides), { additive: true, x: 0, y: 0 });
const at = (x, y, obstacle = NO_OBSTACLE) => ({ point: { x, y }, obstacle });
const pathOf = (obstacles, start, end) =>
  new Visibility(obstacles, meter()).shortestPath(start, end).map(({ x, y }) => [x, y]);

Deno.test("obstacles are apart unless they cross, nest or coincide", () => {
  const apartFrom = (...sides) => areDisjoint([block(0, 0, 10, 10), block(...sides)], meter());
  assertEquals(apartFrom(11, 0, 20, 10), true);
  assertEquals(apartFrom(5, 5, 20, 20), false);
  assertEquals(apartFrom(2, 2, 8, 8), false);
  assertEquals(apartFrom(0, 0, 10, 10), false);
});

Deno.test("a path takes the shorter way around an obstacle", () => {
  const path = pathOf([block(10, -5, 20, 30)], at(0, 0), at(30, 0));
  assertEquals(path, [[0, 0], [10, -5], [20, -5], [30, 0]]);
});

Deno.test("of two equal ways, a path takes the one by the earlier corner", () => {
  const path = pathOf([block(10, -5, 20, 5)], at(0, 0), at(30, 0));
  assertEquals(path, [[0, 0], [10, 5], [20, 5], [30, 0]]);
});

Deno.test("an end sees through its own obstacle", () => {
  assertEquals(pathOf([block(-5, -5, 5, 5)], at(0, 0, 0), at(30, 0)), [[0, 0], [30, 0]]);
});

Deno.test("a path from a walled-in point goes straight", () => {
  assertEquals(pathOf([block(-5, -5, 5, 5)], at(0, 0), at(30, 0)), [[0, 0], [30, 0]]);
});

Deno.test("a mesh keeps long walls that are no Delaunay sides, and covers its border once", () => {
  const pebbles = [10, 30, 50, 70].flatMap((
    x,
  ) => [block(x, 2, x + 4, 4), block(x + 7, -4, x + 9, -2)]);
  const rings = [block(-20, -20, 120, 20).toReversed(), block(0, -1, 100, 1), ...pebbles];
  const mesh = new Mesh(rings, meter());
  for (let i = 0; i < 4; i++) {
    const wall = mesh.sideBetween(4 + i, 4 + (i + 1) % 4);
    assert(wall !== undefined);
    assertEquals(mesh.passage(wall), undefined);
  }
  const areas = Array.from({ length: mesh.triangleCount }, (_, triangle) => {
    const sides = [3 * triangle, nextSide(3 * triangle), 3 * triangle + 2];
    return turn(...sides.map((side) => mesh.startOf(side))) / 2;
  });
  assert(areas.every((area) => area > 0));
  assertEquals(areas.reduce((sum, area) => sum + area), 140 * 40);
});

import { assertEquals } from "@std/assert";
import { box, boxCenter, nearestIn, ORIGIN, turn, unit } from "./geometry.ts";

Deno.test("a turn is twice the triangle's area, and positive to the left", () => {
  const [a, b] = [{ x: 1, y: 1 }, { x: 5, y: 1 }];
  assertEquals(turn(a, b, { x: 2, y: 4 }), 12);
  assertEquals(turn(a, b, { x: 2, y: -2 }), -12);
  assertEquals(Math.abs(turn(a, b, { x: 9, y: 1 })), 0);
});

Deno.test("a turn is measured from its middle point, which decides the rounding", () => {
  const far = { x: 1e17, y: 1e17 };
  assertEquals(turn(far, ORIGIN, { x: 1, y: 0 }), 1e17);
  assertEquals(turn({ x: 1, y: 0 }, far, ORIGIN), 0);
});

Deno.test("a unit vector keeps the direction, and the zero vector has none", () => {
  assertEquals(unit({ x: -3, y: 4 }), { x: -0.6, y: 0.8 });
  assertEquals(unit(ORIGIN), ORIGIN);
});

Deno.test("the nearest point of a box is the point itself, or one on the border", () => {
  const area = box(0, 0, 4, 2);
  assertEquals(nearestIn(area, boxCenter(area)), { x: 2, y: 1 });
  assertEquals(nearestIn(area, { x: 3, y: 9 }), { x: 3, y: 2 });
  assertEquals(nearestIn(area, { x: -1, y: -1 }), ORIGIN);
});

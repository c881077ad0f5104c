import { assert, assertEquals } from "@std/assert";
import { box } from "../../../../core/math/geometry.ts";
import { Drand48 } from "../../../../core/math/random/drand48.ts";
import { shortestPath } from "../shortest_path.ts";
import { corridorOutline } from "./outline.ts";
import { isInSight } from "./sight.ts";

Deno.test("where the end is in sight, the shortest path has no corner", () => {
  const random = new Drand48(1);
  // Small whole numbers put many corners on one line.
  const below = (bound) => Math.floor(random.next() * bound);
  const pointIn = ({ left, bottom, right }) => (
    { x: left + below(right - left + 1), y: bottom + below(3) }
  );
  let inSight = 0;
  for (let trial = 0; trial < 5000; trial++) {
    const boxes = Array.from(
      { length: 2 + below(6) },
      (_, row) => box(below(5), -2 * row - 2, 5 + below(5), -2 * row),
    );
    const ends = [pointIn(boxes[0]), pointIn(boxes.at(-1))];
    if (!isInSight(boxes, ...ends)) continue;
    inSight++;
    assertEquals(shortestPath(corridorOutline(boxes), ...ends), ends, JSON.stringify(boxes));
  }
  assert(inSight > 1000 && inSight < 4000);
});

Deno.test("a line that touches a corner is not in sight", () => {
  const boxes = [box(0, 0, 10, 10), box(5, -10, 20, 0)];
  assertEquals(isInSight(boxes, { x: 0, y: 5 }, { x: 10, y: -5 }), false);
  assertEquals(isInSight(boxes, { x: 1, y: 5 }, { x: 10, y: -5 }), true);
});

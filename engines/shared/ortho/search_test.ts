import { assert, assertEquals } from "@std/assert";
import { box, overlap } from "../../../core/math/geometry.ts";
import { Drand48 } from "../../../core/math/random/drand48.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { BEND, Maze } from "./maze.ts";
import { RouteSearch } from "./search.ts";

const meter = new Meter(DEFAULT_LIMITS);

/** On a coarse grid, so that many sides line up. */
function randomObstacles(seed) {
  const random = new Drand48(seed);
  const upTo = (steps) => 6 * Math.ceil(random.next() * steps);
  const obstacles = [];
  while (obstacles.length < 8) {
    const [x, y] = [upTo(30), upTo(30)];
    const obstacle = box(x, y, x + upTo(6), y + upTo(6));
    if (!obstacles.some((other) => overlap(other, obstacle))) obstacles.push(obstacle);
  }
  return obstacles;
}

const area = ({ left, bottom, right, top }) => (right - left) * (top - bottom);
const costOf = (maze, cell, entering, leaving) =>
  Math.floor(maze.costs[3 * cell + (entering === leaving ? entering >> 1 : BEND)]);

/** Bellman and Ford's search, through both cells of every border. */
function leastCost(maze, tail, head) {
  const bordersOf = (obstacle) => maze.exits[obstacle].map((move) => maze.borders[move ^ 1]);
  const distances = new Array(maze.borderCount).fill(Infinity);
  for (const border of bordersOf(head)) distances[border] = 0;
  for (let changed = true; changed;) {
    changed = false;
    maze.borders.forEach((from, move) => {
      for (let leaving = 0; leaving < 4 && from >= 0; leaving++) {
        const to = maze.borders[(move & ~3) + leaving];
        const distance = distances[from] + costOf(maze, move >> 2, move & 3 ^ 1, leaving);
        if (distance < distances[to]) [distances[to], changed] = [distance, true];
      }
    });
  }
  return Math.min(...bordersOf(tail).map((border) => distances[border]));
}

Deno.test("the cells of a maze cover the free space, and no obstacle", () => {
  for (let seed = 0; seed < 50; seed++) {
    const obstacles = randomObstacles(seed);
    const { rowOf, columnOf, rows } = new Maze(obstacles, meter);
    const cells = rowOf.map((row, at) =>
      box(columnOf[at].low, row.low, columnOf[at].high, row.high)
    );
    const frame = box(rows[0].start, rows[0].low, rows[0].end, rows.at(-1).high);
    assertEquals([...cells, ...obstacles].reduce((sum, b) => sum + area(b), 0), area(frame));
    for (const { left, bottom, right, top } of cells) {
      const inside = box(left + 1, bottom + 1, right - 1, top - 1);
      assert(!obstacles.some((obstacle) => overlap(obstacle, inside)));
    }
  }
});

Deno.test("looking only ahead finds the cheapest route, however full the maze", () => {
  for (let seed = 0; seed < 10; seed++) {
    const maze = new Maze(randomObstacles(seed), meter);
    const search = new RouteSearch(maze, meter);
    for (let edge = 0; edge < 60; edge++) {
      const [tail, head] = [edge % 3, 3 + edge % 5];
      const steps = search.route(tail, head);
      const costs = steps.map(({ cell, entering, leaving }) =>
        costOf(maze, cell, entering, leaving)
      );
      assertEquals(costs.reduce((a, b) => a + b), leastCost(maze, tail, head));
      maze.occupy(steps);
    }
  }
});

Deno.test("an obstacle inside another has no route", () => {
  const maze = new Maze([box(0, 0, 90, 90), box(30, 30, 60, 60), box(150, 0, 180, 30)], meter);
  const search = new RouteSearch(maze, meter);
  assertEquals([search.route(1, 2), search.route(2, 1)], [undefined, undefined]);
  assert(search.route(0, 2).length > 0);
});

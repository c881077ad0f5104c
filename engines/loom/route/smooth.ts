/** Makes a spline of a path by rounding its corners. */

import {
  add,
  boundsOf,
  boxCenter,
  coincide,
  distance,
  ORIGIN,
  padded,
  type Point,
  scaled,
  subtract,
  thirdOfTheWay,
  turn,
} from "../../../core/math/geometry.ts";
import type { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Obstacle } from "../grid/grid.ts";

/** How far a curve may pass inside its corner, and how near to an obstacle. */
const DEEPEST_CUT = 9;
const MARGIN = 2;

/** Straight pieces, with sharp corners. */
export function asPolyline(path: readonly Point[]): Point[] {
  const points = [path[0]];
  for (const point of path.slice(1)) lineTo(points, point);
  return points;
}

/**
 * Each corner becomes a parabola that takes up to half of the segments beside it. The curve stays
 * within the hull of the path, so it cannot wiggle.
 */
export function asCurve(
  path: readonly Point[],
  obstacles: BoxIndex<Obstacle>,
  deepest = DEEPEST_CUT,
): Point[] {
  const points = [path[0]];
  for (let at = 1; at < path.length - 1; at++) {
    const corner = path[at];
    let back = scaled(subtract(path[at - 1], corner), at === 1 ? 0.9 : 0.5);
    let ahead = scaled(subtract(path[at + 1], corner), at === path.length - 2 ? 0.9 : 0.5);
    const [backLength, aheadLength] = [distance(back, ORIGIN), distance(ahead, ORIGIN)];
    // Legs of very different lengths would make a curve with a kink near the short one.
    back = scaled(back, Math.min(1, 4 * aheadLength / backLength));
    ahead = scaled(ahead, Math.min(1, 4 * backLength / aheadLength));
    const depth = Math.abs(back.x * ahead.y - back.y * ahead.x) / distance(back, ahead) / 2;
    const share = Math.min(1, deepest / depth, freeShare(corner, back, ahead, obstacles));
    const [from, to] = [add(corner, scaled(back, share)), add(corner, scaled(ahead, share))];
    lineTo(points, from);
    points.push(thirdOfTheWay(corner, from), thirdOfTheWay(corner, to), to);
  }
  lineTo(points, path[path.length - 1]);
  return points;
}

/** Drops the corners at which a path hardly turns, or does not move. */
export function simplified(path: readonly Point[]): Point[] {
  const kept = [path[0]];
  for (let at = 1; at < path.length - 1; at++) {
    const [from, corner, to] = [kept[kept.length - 1], path[at], path[at + 1]];
    const length = distance(from, to);
    const isOnTheWay = distance(from, corner) <= length && distance(corner, to) <= length;
    const isNeeded = !isOnTheWay || Math.abs(turn(from, corner, to)) > 0.3 * length;
    if (isNeeded && !coincide(from, corner) && !coincide(corner, to)) kept.push(corner);
  }
  return [...kept, path[path.length - 1]];
}

function lineTo(points: Point[], to: Point): void {
  const from = points[points.length - 1];
  if (points.length > 1 && coincide(from, to)) return;
  points.push(thirdOfTheWay(from, to), thirdOfTheWay(to, from), to);
}

/**
 * The largest share of the legs with which the parabola sweeps over no corner of an obstacle. It
 * passes the points `corner + u·back + v·ahead` for which √u + √v = √share.
 */
function freeShare(
  corner: Point,
  back: Point,
  ahead: Point,
  obstacles: BoxIndex<Obstacle>,
): number {
  const area = back.x * ahead.y - back.y * ahead.x;
  let share = 1;
  const test = (x: number, y: number): void => {
    const u = ((x - corner.x) * ahead.y - (y - corner.y) * ahead.x) / area;
    const v = ((y - corner.y) * back.x - (x - corner.x) * back.y) / area;
    if (u >= 0 && v >= 0) share = Math.min(share, u + v + 2 * Math.sqrt(u * v));
  };
  obstacles.some(
    padded(boundsOf([corner, add(corner, back), add(corner, ahead)]), MARGIN),
    (obstacle) => {
      const { x, y } = boxCenter(obstacle.box);
      const [width, height] = [obstacle.box.right - x, obstacle.box.top - y];
      for (const margin of [0, MARGIN]) {
        for (let quarter = 0; quarter < 4; quarter++) {
          const across = (quarter & 1 ? 1 : -1) * (width + margin);
          const down = (quarter & 2 ? 1 : -1) * (height + margin);
          test(x + across, y + obstacle.squareness * down);
          test(x + obstacle.squareness * across, y + down);
        }
      }
    },
  );
  return share;
}

/** Rounded corners for orthogonal edges. */

import { hypotDistance, type Point } from "../../core/math/geometry.ts";
import { hypot } from "../../core/math/hypot.ts";
import { arc } from "../wedge.ts";

interface Corner {
  readonly index: number;
  /** Where the straight run before it ends, and where the one after it starts. */
  readonly entry: Point;
  readonly exit: Point;
  readonly arc: readonly Point[];
}

const SAME_POINT = 0.01;
const ALIGNED = 0.1;

/** The straight runs of a route and then its arcs, as polylines; nothing if it has no corner. */
export function roundCorners(
  points: readonly Point[],
  radius: number,
): (readonly Point[])[] | undefined {
  const corners: Corner[] = [];
  const isAtCorner = (point: Point) =>
    corners.some(({ index }) => hypotDistance(point, points[index]) < SAME_POINT);
  for (let index = 0; index < points.length; index++) {
    const corner = isAtCorner(points[index]) ? undefined : cornerAt(points, index, radius);
    if (corner) corners.push(corner);
  }
  if (corners.length === 0) return undefined;

  const last = points.length - 1;
  const runs = [...corners, undefined].map((corner, i) => {
    const previous: Corner | undefined = corners[i - 1];
    const between = points.slice((previous?.index ?? 0) + 1, corner?.index ?? last);
    // Graphviz skips the first control point after a corner too.
    const inner = between.filter((point) => !isAtCorner(point)).slice(previous ? 1 : 0);
    return [previous?.exit ?? points[0], ...inner, corner?.entry ?? points[last]];
  });
  return [...runs, ...corners.map((corner) => corner.arc)];
}

function cornerAt(points: readonly Point[], index: number, radius: number): Corner | undefined {
  const { x, y } = points[index];
  const isApart = (point: Point) => hypotDistance(point, points[index]) > SAME_POINT;
  const before = points.findLast((point, i) => i < index && isApart(point));
  const after = points.find((point, i) => i > index && isApart(point));
  if (!before || !after) return undefined;
  const back = { x: before.x - x, y: before.y - y };
  const ahead = { x: after.x - x, y: after.y - y };
  const [level, upright] = isLevel(back.x, back.y) ? [back, ahead] : [ahead, back];
  if (!isLevel(level.x, level.y) || !isLevel(upright.y, upright.x)) return undefined;

  const towards = (way: Point) => {
    const length = hypot(way.x, way.y);
    return { x: x + way.x / length * radius, y: y + way.y / length * radius };
  };
  const center = { x: x + Math.sign(level.x) * radius, y: y + Math.sign(upright.y) * radius };
  const belowLeft = level === back ? -1 : 3;
  const quadrant = upright.y < 0 ? (level.x < 0 ? 0 : 1) : level.x < 0 ? belowLeft : 2;
  const size = { width: radius, height: radius };
  // The arc's control points stand in for the arc: there are enough of them.
  const outline = arc(center, size, quadrant * Math.PI / 2, (quadrant + 1) * Math.PI / 2);
  return { index, entry: towards(back), exit: towards(ahead), arc: outline };
}

function isLevel(run: number, rise: number): boolean {
  return Math.abs(rise) < ALIGNED && Math.abs(run) > ALIGNED;
}

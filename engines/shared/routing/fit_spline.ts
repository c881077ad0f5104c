/**
 * Smooths a path into a spline that keeps clear of barriers: Schneider's least-squares fit, split
 * at the worst corner until every piece passes. Matches Graphviz's `Proutespline`.
 */

import type { Cubic } from "../../../core/math/bezier.ts";
import { add, hypotDistance, type Point, scaled, subtract } from "../../../core/math/geometry.ts";
import type { Barriers } from "./barriers.ts";
import { bernsteinPoint } from "./polynomial.ts";

/** A stretch of the path, with the direction of travel at each end: a unit vector, or zero. */
interface Piece {
  readonly path: readonly Point[];
  readonly leaving: Point;
  readonly arriving: Point;
}

/** A curve's velocity at each end. */
interface Velocities {
  readonly start: Point;
  readonly end: Point;
}

/** Multiples of the fitted velocities, tried from the roundest curve to a straight line. */
const LOOSENESS = [4, 2, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0];

/**
 * The 3n + 1 control points of a spline along `path`, which has at least two points. `leaving` and
 * `arriving` are the directions of travel at its ends; a zero vector leaves that end free.
 */
export function fitSpline(
  path: readonly Point[],
  barriers: Barriers,
  leaving: Point,
  arriving: Point,
): Point[] {
  const spline = [path[0]];
  const pending: Piece[] = [{
    path,
    leaving: tangentAlong(leaving),
    arriving: tangentAlong(arriving),
  }];
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    const distances = distancesAlong(piece.path);
    const velocities = fitVelocities(piece, distances);
    const curve = clearCurve(piece.path, distances[distances.length - 1], velocities, barriers);
    if (curve !== undefined) {
      spline.push(curve[1], curve[2], curve[3]);
    } else {
      const [before, after] = split(piece, worstCorner(piece.path, distances, velocities));
      pending.push(after, before);
    }
  }
  return spline;
}

/** A path as the control points of a spline with straight pieces. */
export function polylineSpline(path: readonly Point[]): Point[] {
  const spline = [path[0]];
  for (let index = 1; index < path.length; index++) {
    spline.push(path[index - 1], path[index], path[index]);
  }
  return spline;
}

function distancesAlong(path: readonly Point[]): number[] {
  const distances = [0];
  for (let index = 1; index < path.length; index++) {
    distances.push(distances[index - 1] + hypotDistance(path[index], path[index - 1]));
  }
  return distances;
}

/** The end tangents, along the piece's two directions, that best fit its corners. */
function fitVelocities({ path, leaving, arriving }: Piece, distances: number[]): Velocities {
  const first = path[0];
  const last = path[path.length - 1];
  const length = distances[path.length - 1];
  // The normal equations, [aa ab; ab bb] × speeds = [ar; br]. The path's ends add nothing to them.
  let aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
  for (let index = 1; index + 1 < path.length; index++) {
    const t = distances[index] / length;
    const rest = 1 - t;
    const startWeight = 3 * t * rest * rest;
    const endWeight = 3 * t * t * rest;
    const ax = leaving.x * startWeight;
    const ay = leaving.y * startWeight;
    const bx = arriving.x * endWeight;
    const by = arriving.y * endWeight;
    const firstWeight = rest * rest * (rest + 3 * t);
    const lastWeight = t * t * (3 * rest + t);
    const residualX = path[index].x - (first.x * firstWeight + last.x * lastWeight);
    const residualY = path[index].y - (first.y * firstWeight + last.y * lastWeight);
    aa += ax * ax + ay * ay;
    ab += ax * bx + ay * by;
    bb += bx * bx + by * by;
    ar += ax * residualX + ay * residualY;
    br += bx * residualX + by * residualY;
  }
  const determinant = aa * bb - ab * ab;
  let startSpeed = (ar * bb - br * ab) / determinant;
  let endSpeed = (aa * br - ab * ar) / determinant;
  if (Math.abs(determinant) < 1e-6 || startSpeed <= 0 || endSpeed <= 0) {
    startSpeed = endSpeed = hypotDistance(first, last) / 3;
  }
  return { start: scaled(leaving, startSpeed), end: scaled(arriving, endSpeed) };
}

/** The roundest curve that no barrier blocks. A piece without corners always gets one. */
function clearCurve(
  path: readonly Point[],
  length: number,
  { start, end }: Velocities,
  barriers: Barriers,
): Cubic | undefined {
  const first = path[0];
  const last = path[path.length - 1];
  const hasCorners = path.length > 2;
  const isStraight = start.x === 0 && start.y === 0 && end.x === 0 && end.y === 0;
  for (const looseness of LOOSENESS) {
    const curve: Cubic = [
      first,
      { x: first.x + looseness * start.x / 3, y: first.y + looseness * start.y / 3 },
      { x: last.x - looseness * end.x / 3, y: last.y - looseness * end.y / 3 },
      last,
    ];
    const isLastTry = isStraight || looseness === 0;
    if (isLastTry && !hasCorners) return curve;
    // A curve shorter than the shortest path has slipped out between two barriers' ends.
    if (hasCorners && looseness === LOOSENESS[0] && hullLength(curve) < length - 1e-3) break;
    if (!barriers.block(curve)) return curve;
    if (isLastTry) break;
  }
  return undefined;
}

/** The index of the corner farthest from its place on the fitted curve. */
function worstCorner(path: readonly Point[], distances: number[], velocities: Velocities): number {
  const first = path[0];
  const last = path[path.length - 1];
  const second = add(first, scaled(velocities.start, 1 / 3));
  const third = subtract(last, scaled(velocities.end, 1 / 3));
  const curve: Cubic = [first, second, third, last];
  let worst = 1;
  let worstError = -1;
  for (let index = 1; index + 1 < path.length; index++) {
    const share = distances[index] / distances[path.length - 1];
    const error = hypotDistance(path[index], bernsteinPoint(curve, share));
    if (error > worstError) {
      worst = index;
      worstError = error;
    }
  }
  return worst;
}

/** The two halves share a direction at the corner, so the spline stays smooth there. */
function split({ path, leaving, arriving }: Piece, corner: number): [Piece, Piece] {
  const inward = tangentAlong(subtract(path[corner], path[corner - 1]));
  const outward = tangentAlong(subtract(path[corner + 1], path[corner]));
  const through = tangentAlong(add(inward, outward));
  return [
    { path: path.slice(0, corner + 1), leaving, arriving: through },
    { path: path.slice(corner), leaving: through, arriving },
  ];
}

function hullLength(curve: Cubic): number {
  return hypotDistance(curve[0], curve[1]) + hypotDistance(curve[1], curve[2]) +
    hypotDistance(curve[2], curve[3]);
}

/** Scales a vector to length 1, unless it is tiny. It rounds differently from `unit`. */
function tangentAlong(vector: Point): Point {
  const squared = vector.x * vector.x + vector.y * vector.y;
  if (!(squared > 1e-6)) return vector;
  const length = Math.sqrt(squared);
  return { x: vector.x / length, y: vector.y / length };
}

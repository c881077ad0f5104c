/**
 * Triangulates the space between obstacles, and finds the strip of triangles that an edge passes
 * through. Matches Graphviz's `mkRouter` and `mkPoly`.
 */

import {
  add,
  boundsOf,
  distance,
  padded,
  type Point,
  turn,
} from "../../../../core/math/geometry.ts";
import { Side } from "../../../../core/model/drawn/shape.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { nextSide, previousSide } from "../../delaunay/mod.ts";
import { type Obstacle, winding } from "../obstacles.ts";
import { PriorityQueue } from "../../structures/priority_queue.ts";
import type { PathEnd } from "../visibility.ts";
import { Mesh } from "./mesh.ts";

export type LineSegment = readonly [Point, Point];

/** A strip of triangles from one end of an edge to the other. */
export interface Sleeve {
  /** From the start along one side of the strip to the end, and back along the other. */
  readonly outline: readonly Point[];
  /** The index of the end point in `outline`. */
  readonly end: number;
  /** For each corner of `outline`, the far side of each triangle that it is part of. */
  readonly facing: readonly (readonly LineSegment[])[];
}

export interface SleeveEnd extends PathEnd {
  /** The sides of its node that the port is on, which limit the directions to leave in. */
  readonly sides: number;
}

/** How far the free space reaches beyond the obstacles. */
const BORDER = 32;

export class FreeSpace {
  readonly #obstacles: readonly Obstacle[];
  /** For each obstacle, the mesh's number for its first corner. */
  readonly #firstCorners: number[] = [];
  readonly #mesh: Mesh;
  readonly #centers: readonly Point[];
  readonly #meter: Meter;

  constructor(obstacles: readonly Obstacle[], meter: Meter) {
    const { left, bottom, right, top } = padded(boundsOf(obstacles.flat()), BORDER);
    const border = [
      { x: left, y: bottom },
      { x: right, y: bottom },
      { x: right, y: top },
      { x: left, y: top },
    ];
    let count = border.length;
    for (const { length } of obstacles) {
      this.#firstCorners.push(count);
      count += length;
    }
    const mesh = new Mesh([border, ...obstacles], meter);
    this.#centers = Array.from({ length: mesh.triangleCount }, (_, triangle) => {
      const { x, y } = [0, 1, 2].map((i) => mesh.startOf(3 * triangle + i)).reduce(add);
      return { x: x / 3, y: y / 3 };
    });
    this.#obstacles = obstacles;
    this.#mesh = mesh;
    this.#meter = meter;
  }

  /** The sleeve that is shortest from centre to centre of its triangles, if there is one. */
  sleeveBetween(start: SleeveEnd, end: SleeveEnd): Sleeve | undefined {
    const mesh = this.#mesh;
    const centers = this.#centers;
    const lengths = new Float64Array(centers.length).fill(Infinity);
    /** For each triangle, its side that leads towards `end`. */
    const exits = new Int32Array(centers.length);
    const queue = new PriorityQueue();
    const reach = (side: number, from: Point, lengthSoFar: number): void => {
      const triangle = Math.floor(side / 3);
      const length = lengthSoFar + distance(from, centers[triangle]);
      if (!(length < lengths[triangle])) return;
      lengths[triangle] = length;
      exits[triangle] = side;
      queue.push(triangle, length);
    };
    for (const side of this.#exitSidesOf(end)) reach(side, end.point, 0);

    const startSides = this.#exitSidesOf(start);
    let entrance: number | undefined;
    for (let shortest = Infinity; queue.leastKey < shortest;) {
      const length = queue.leastKey;
      const triangle = queue.pop();
      if (length > lengths[triangle]) continue;
      for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
        const beyond = mesh.passage(side);
        if (beyond !== undefined) reach(beyond, centers[triangle], length);
      }
      const startSide = startSides.find((side) => Math.floor(side / 3) === triangle);
      const total = startSide === undefined
        ? Infinity
        : length + distance(start.point, centers[triangle]);
      if (total < shortest) [shortest, entrance] = [total, startSide];
    }
    this.#meter.spend(centers.length);
    return entrance === undefined
      ? undefined
      : this.#trace(start.point, entrance, exits, end.point);
  }

  /** The mesh sides, along the end's obstacle, that an edge may cross when it leaves the port. */
  #exitSidesOf({ point, obstacle, sides }: SleeveEnd): number[] {
    const corners = this.#obstacles[obstacle];
    const first = this.#firstCorners[obstacle];
    return corners.flatMap((from, index) => {
      const next = (index + 1) % corners.length;
      if (sides !== Side.none && !isAhead(point, sides, from, corners[next])) return [];
      return this.#mesh.sideBetween(first + index, first + next) ?? [];
    });
  }

  #trace(start: Point, entrance: number, exits: Int32Array, end: Point): Sleeve {
    const mesh = this.#mesh;
    const [first, second] = [mesh.startOf(entrance), mesh.startOf(nextSide(entrance))];
    const left = [{ point: first, facing: [[start, second]] as LineSegment[] }];
    const right = [{ point: second, facing: [[start, first]] as LineSegment[] }];
    for (let entry: number | undefined = entrance; entry !== undefined;) {
      const exit: number = exits[Math.floor(entry / 3)];
      const apex = mesh.startOf(previousSide(entry));
      const [onLeft, onRight] = [left[left.length - 1], right[right.length - 1]];
      onLeft.facing.push([onRight.point, apex]);
      onRight.facing.push([onLeft.point, apex]);
      const chain = exit === nextSide(entry) ? left : right;
      chain.push({ point: apex, facing: [[onRight.point, onLeft.point]] });
      entry = mesh.passage(exit);
    }
    const [onLeft, onRight] = [left[left.length - 1], right[right.length - 1]];
    onLeft.facing.push([end, onRight.point]);
    onRight.facing.push([end, onLeft.point]);
    const [tail, head] = [start, end].map((point) => ({ point, facing: [] }));
    const corners = [tail, ...left, head, ...right.reverse()];
    return {
      outline: corners.map(({ point }) => point),
      end: left.length + 1,
      facing: corners.map(({ facing }) => facing),
    };
  }
}

/** Whether any of a segment lies within 45° of the way that a port faces. */
function isAhead(port: Point, sides: number, a: Point, b: Point): boolean {
  const has = (side: number): number => sides & side ? 1 : 0;
  const x = has(Side.right) - has(Side.left);
  const y = has(Side.top) - has(Side.bottom);
  const leftLimit = add(port, { x: Math.sign(x - y), y: Math.sign(x + y) });
  const rightLimit = add(port, { x: Math.sign(x + y), y: Math.sign(y - x) });
  const isInCone = (point: Point): boolean =>
    turn(point, leftLimit, port) >= -1e-10 && turn(point, port, rightLimit) >= -1e-10;
  return isInCone(a) || isInCone(b) || rayMeets(port, add(port, { x, y }), a, b);
}

/** Whether the ray from one point through another meets the segment from `a` to `b`. */
export function rayMeets(from: Point, through: Point, a: Point, b: Point): boolean {
  const sideOfA = winding(from, through, a);
  if (sideOfA === winding(from, through, b)) return false;
  const [off, other] = sideOfA === 0 ? [b, a] : [a, b];
  return winding(from, off, through) * winding(from, off, other) >= 0;
}

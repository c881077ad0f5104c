/**
 * Shortest paths among obstacles, in the visibility graph of their corners. The paths are those of
 * Graphviz's `Pobspath`, but found by A*, and a corner's lines of sight are only worked out once it
 * is reached.
 */

import { boundsOf, type Box, distance, type Point } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { type Obstacle, winding } from "./obstacles.ts";
import { PriorityQueue } from "../structures/priority_queue.ts";

/** An end of a path. */
export interface PathEnd {
  readonly point: Point;
  /** The obstacle that the end is inside, which does not block its view, or `NO_OBSTACLE`. */
  readonly obstacle: number;
}

export const NO_OBSTACLE = -1;

/** Exceeds any distance from a line at which `winding` still reports a corner as on it. */
const SLACK = 0.2;
/** The search also expands paths within this factor of the best, as rounding may tie them. */
const NEAR_TIE = 1 + 1e-9;

export class Visibility {
  readonly #obstacles: readonly Obstacle[];
  readonly #boxes: readonly Box[];
  readonly #corners: readonly Point[];
  /** For each corner: its obstacle, and its neighbours around that. */
  readonly #owner: number[] = [];
  readonly #previous: number[] = [];
  readonly #next: number[] = [];
  /** For each corner reached so far, those that it sees. */
  readonly #views: (number[] | undefined)[];
  /** Edges are routed in the order of their tails, so the last start's view is often reused. */
  #lastStart: (PathEnd & { readonly view: number[] }) | undefined;
  /** The next line of sight is often blocked by the same obstacle as the last. */
  #lastBlocker = 0;
  readonly #meter: Meter;

  constructor(obstacles: readonly Obstacle[], meter: Meter) {
    this.#obstacles = obstacles;
    this.#boxes = obstacles.map(boundsOf);
    this.#corners = obstacles.flat();
    this.#views = this.#corners.map(() => undefined);
    this.#meter = meter;
    obstacles.forEach(({ length }, owner) => {
      const first = this.#owner.length;
      for (let i = 0; i < length; i++) {
        this.#owner.push(owner);
        this.#previous.push(first + (i + length - 1) % length);
        this.#next.push(first + (i + 1) % length);
      }
    });
  }

  /** The path's points, both ends included. If there is no way around, it is the straight line. */
  shortestPath(start: PathEnd, end: PathEnd): Point[] {
    const isDirect = this.#isClear(start.point, end.point, start.obstacle, end.obstacle);
    return [start.point, ...isDirect ? [] : this.#search(start, end), end.point];
  }

  #search(start: PathEnd, end: PathEnd): Point[] {
    const corners = this.#corners;
    const target = corners.length;
    const source = target + 1;
    const lengths = new Float64Array(source + 1).fill(Infinity);
    const expandedAt = new Float64Array(source + 1).fill(Infinity);
    const cameFrom = new Int32Array(source + 1).fill(source);
    const queue = new PriorityQueue();
    const relax = (from: number, to: number, step: number): void => {
      const length = lengths[from] + step;
      if (step === 0 || length > lengths[to]) return;
      // To break ties as Dijkstra's algorithm does, prefer the predecessor that it settles first.
      const rival = cameFrom[to];
      if (length === lengths[to] && (lengths[from] - lengths[rival] || from - rival) >= 0) return;
      lengths[to] = length;
      cameFrom[to] = from;
      if (to !== target) queue.push(to, length + distance(corners[to], end.point));
    };

    lengths[source] = 0;
    for (const seen of this.#viewFromStart(start)) {
      relax(source, seen, distance(start.point, corners[seen]));
    }
    while (queue.leastKey < lengths[target] * NEAR_TIE) {
      const corner = queue.pop();
      if (expandedAt[corner] === lengths[corner]) continue;
      expandedAt[corner] = lengths[corner];
      const point = corners[corner];
      if (this.#sees(end, corner)) relax(corner, target, distance(end.point, point));
      const view = this.#viewFrom(corner);
      for (const seen of view) relax(corner, seen, distance(point, corners[seen]));
      this.#meter.spend(view.length);
    }

    const path: Point[] = [];
    for (let at = cameFrom[target]; at !== source; at = cameFrom[at]) path.push(corners[at]);
    return path.reverse();
  }

  #viewFrom(corner: number): number[] {
    this.#views[corner] ??= this.#cornersWhere((other) => this.#joins(corner, other));
    return this.#views[corner];
  }

  #viewFromStart(start: PathEnd): number[] {
    const last = this.#lastStart;
    if (last?.obstacle === start.obstacle && distance(last.point, start.point) === 0) {
      return last.view;
    }
    this.#lastStart = { ...start, view: this.#cornersWhere((corner) => this.#sees(start, corner)) };
    return this.#lastStart.view;
  }

  #cornersWhere(isSeen: (corner: number) => boolean): number[] {
    const view: number[] = [];
    for (let corner = 0; corner < this.#corners.length; corner++) {
      if (isSeen(corner)) view.push(corner);
    }
    this.#meter.spend(this.#corners.length + view.length * this.#boxes.length);
    return view;
  }

  #sees({ point, obstacle }: PathEnd, corner: number): boolean {
    return this.#owner[corner] !== obstacle && this.#faces(corner, point) &&
      this.#isClear(point, this.#corners[corner], obstacle, NO_OBSTACLE);
  }

  #joins(one: number, other: number): boolean {
    if (other === this.#next[one] || other === this.#previous[one]) return true;
    const later = this.#corners[Math.max(one, other)];
    const earlier = this.#corners[Math.min(one, other)];
    return this.#faces(one, this.#corners[other]) && this.#faces(other, this.#corners[one]) &&
      this.#isClear(later, earlier, NO_OBSTACLE, NO_OBSTACLE);
  }

  /** Whether the way from a corner to a point starts outside the corner's obstacle. */
  #faces(corner: number, point: Point): boolean {
    const before = this.#corners[this.#previous[corner]];
    const at = this.#corners[corner];
    const after = this.#corners[this.#next[corner]];
    const clearsBefore = winding(point, before, at) >= 0;
    const clearsAfter = winding(point, at, after) >= 0;
    return clearsBefore === clearsAfter ? clearsBefore : winding(before, at, after) <= 0;
  }

  #isClear(a: Point, b: Point, ignored: number, alsoIgnored: number): boolean {
    const boxes = this.#boxes;
    // In Graphviz's test, a nearly vertical segment is blocked by collinear corners beyond its ends
    // too, so its box has no vertical bounds.
    const overshoot = a.x !== b.x && Math.abs(a.x - b.x) < 1e-3 ? Infinity : SLACK;
    const left = Math.min(a.x, b.x) - SLACK;
    const right = Math.max(a.x, b.x) + SLACK;
    const bottom = Math.min(a.y, b.y) - overshoot;
    const top = Math.max(a.y, b.y) + overshoot;
    for (let turn = this.#lastBlocker, end = turn + boxes.length; turn < end; turn++) {
      const index = turn < boxes.length ? turn : turn - boxes.length;
      const box = boxes[index];
      if (box.left > right || box.right < left || box.bottom > top || box.top < bottom) continue;
      if (index === ignored || index === alsoIgnored || passesBy(a, b, box)) continue;
      if (!blocks(this.#obstacles[index], a, b)) continue;
      this.#lastBlocker = index;
      return false;
    }
    return true;
  }
}

/** Whether the whole box is well to one side of the line through two points. */
function passesBy(a: Point, b: Point, { left, bottom, right, top }: Box): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const offset = dx * (bottom + top - 2 * a.y) - dy * (left + right - 2 * a.x);
  return Math.abs(offset) > Math.abs(dx) * (top - bottom) + Math.abs(dy) * (right - left) + SLACK;
}

/** Whether a side of the obstacle crosses the open segment, or a corner lies on it. */
function blocks(obstacle: Obstacle, a: Point, b: Point): boolean {
  let from = obstacle[obstacle.length - 1];
  let fromSide = winding(a, b, from);
  for (const to of obstacle) {
    const toSide = winding(a, b, to);
    if (toSide === 0 && isBetween(a, b, to)) return true;
    if (fromSide * toSide < 0 && winding(from, to, a) * winding(from, to, b) < 0) return true;
    from = to;
    fromSide = toSide;
  }
  return false;
}

function isBetween(a: Point, b: Point, { x, y }: Point): boolean {
  return a.x !== b.x
    ? (a.x < x && x < b.x) || (b.x < x && x < a.x)
    : (a.y < y && y < b.y) || (b.y < y && y < a.y);
}

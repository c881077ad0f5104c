/**
 * The shortest path inside a simple polygon, by Lee and Preparata's funnel over a triangulation.
 * Matches Graphviz's `Pshortestpath`.
 */

import type { Point } from "../../../core/math/geometry.ts";
import { type Polygon, vertexTurn } from "./polygon.ts";
import { NONE, triangulate, type Triangulation } from "./triangulate.ts";

/** The path's corners from `start` to `end`, or `undefined` if either is outside the polygon. */
export function shortestPath(polygon: Polygon, start: Point, end: Point): Point[] | undefined {
  const points = clockwise(polygon);
  if (points.xs.length < 3) return undefined;
  const triangulation = triangulate(points);

  // From here on, the two ends are numbered like vertices.
  const source = points.xs.length;
  const target = source + 1;
  points.xs.push(start.x, end.x);
  points.ys.push(start.y, end.y);

  const first = triangleHolding(points, triangulation, source);
  const last = triangleHolding(points, triangulation, target);
  if (first === NONE || last === NONE) return undefined;
  const strip = stripBetween(triangulation, first, last);
  if (strip === undefined || strip.length === 1) return [start, end];

  const funnel = new Funnel(points, source);
  const { corners, neighbors } = triangulation;
  for (let step = 0; step + 1 < strip.length; step++) {
    const base = 3 * strip[step];
    const exit = neighbors.indexOf(strip[step + 1], base) - base;
    const from = corners[base + exit];
    const to = corners[base + (exit + 1) % 3];
    const isReversed = vertexTurn(points, from, corners[base + (exit + 2) % 3], to) < 0;
    if (isReversed) funnel.passThrough(from, to);
    else funnel.passThrough(to, from);
  }
  return funnel.closeAt(target);
}

/** A clockwise copy, without vertices that repeat the one before. */
function clockwise(polygon: Polygon): Polygon {
  const { xs, ys } = polygon;
  const count = xs.length;
  let leftmost = 0;
  for (let vertex = 1; vertex < count; vertex++) {
    if (xs[vertex] < xs[leftmost]) leftmost = vertex;
  }
  const before = (leftmost + count - 1) % count;
  const after = (leftmost + 1) % count;
  const isClockwise = vertexTurn(polygon, before, leftmost, after) < 0;

  const copy: Polygon = { xs: [], ys: [] };
  const step = isClockwise ? 1 : -1;
  const first = isClockwise ? 0 : count - 1;
  for (let vertex = first; vertex >= 0 && vertex < count; vertex += step) {
    if (vertex === first || xs[vertex] !== xs[vertex - step] || ys[vertex] !== ys[vertex - step]) {
      copy.xs.push(xs[vertex]);
      copy.ys.push(ys[vertex]);
    }
  }
  return copy;
}

function triangleHolding(points: Polygon, { corners }: Triangulation, point: number): number {
  for (let base = 0; base < corners.length; base += 3) {
    const isLeft = vertexTurn(points, corners[base], corners[base + 1], point) > 0;
    if (
      isLeft === vertexTurn(points, corners[base + 1], corners[base + 2], point) > 0 &&
      isLeft === vertexTurn(points, corners[base + 2], corners[base], point) > 0
    ) return base / 3;
  }
  return NONE;
}

/**
 * The triangles from `first` to `last`. In the dual tree a parent has a higher index than its
 * children, so the lower end climbs until the two meet.
 */
function stripBetween(
  { neighbors }: Triangulation,
  first: number,
  last: number,
): number[] | undefined {
  const outward: number[] = [];
  const backward: number[] = [];
  while (first !== last) {
    if (first < last) {
      outward.push(first);
      first = neighbors[3 * first + 2];
    } else {
      backward.push(last);
      last = neighbors[3 * last + 2];
    }
    if (first === NONE || last === NONE) return undefined;
  }
  outward.push(first);
  for (let index = backward.length - 1; index >= 0; index--) outward.push(backward[index]);
  return outward;
}

/**
 * The shortest paths to both ends of the last diagonal crossed, from the apex at which they
 * diverge.
 *
 *     chain:   front … apex … back
 */
class Funnel {
  readonly #points: Polygon;
  readonly #source: number;
  readonly #chain: number[];
  #front: number;
  #apex: number;
  #back: number;
  /** For each vertex reached, the one before it on its shortest path. */
  readonly #reachedFrom: number[];

  constructor(points: Polygon, source: number) {
    const count = points.xs.length;
    this.#points = points;
    this.#source = source;
    this.#chain = new Array<number>(2 * count);
    this.#reachedFrom = new Array<number>(count);
    this.#front = this.#apex = this.#back = count;
    this.#chain[count] = source;
  }

  /** Crosses the next diagonal. After the first, only one of its ends is new. */
  passThrough(frontEnd: number, backEnd: number): void {
    if (this.#front === this.#back) {
      this.#extendBack(backEnd, this.#apex);
      this.#extendFront(frontEnd, this.#apex);
    } else if (this.#chain[this.#front] !== frontEnd && this.#chain[this.#back] !== frontEnd) {
      this.#extendFront(frontEnd, this.#tangent(frontEnd));
    } else {
      this.#extendBack(backEnd, this.#tangent(backEnd));
    }
  }

  /** The path from the source to a point just past the last diagonal. */
  closeAt(target: number): Point[] | undefined {
    const { xs, ys } = this.#points;
    const path: Point[] = [{ x: xs[target], y: ys[target] }];
    let vertex = this.#chain[this.#tangent(target)];
    // Only a polygon that crosses itself can make the links run in a circle.
    for (; path.length <= xs.length; vertex = this.#reachedFrom[vertex]) {
      path.push({ x: xs[vertex], y: ys[vertex] });
      if (vertex === this.#source) return path.reverse();
    }
    return undefined;
  }

  /** The place in the chain from which the shortest path runs straight to `vertex`. */
  #tangent(vertex: number): number {
    const chain = this.#chain;
    for (let place = this.#front; place < this.#apex; place++) {
      if (vertexTurn(this.#points, chain[place + 1], chain[place], vertex) < 0) return place;
    }
    for (let place = this.#back; place > this.#apex; place--) {
      if (vertexTurn(this.#points, chain[place - 1], chain[place], vertex) > 0) return place;
    }
    return this.#apex;
  }

  #extendFront(vertex: number, place: number): void {
    this.#reachedFrom[vertex] = this.#chain[place];
    this.#front = place - 1;
    this.#chain[this.#front] = vertex;
    if (place > this.#apex) this.#apex = place;
  }

  #extendBack(vertex: number, place: number): void {
    this.#reachedFrom[vertex] = this.#chain[place];
    this.#back = place + 1;
    this.#chain[this.#back] = vertex;
    if (place < this.#apex) this.#apex = place;
  }
}

/** Ear clipping. Matches the triangulation inside Graphviz's `Pshortestpath`. */

import { type Polygon, vertexTurn } from "./polygon.ts";

export const NONE = -1;

/**
 * Side `s` of triangle `t` has the index `3t + s`, and runs from that corner to the next. A
 * triangle has at most one neighbour that comes after it, and that one is across side 2.
 */
export interface Triangulation {
  /** The vertex at the start of each side. */
  readonly corners: readonly number[];
  /** The triangle across each side, or `NONE`. */
  readonly neighbors: readonly number[];
}

/** States of the diagonal from a vertex to the second after it, unless an edge blocks it. */
const UNTESTED = -1;
const OUTSIDE = -2;

/** A turn larger than this has the right sign, whatever was lost to rounding. */
const CLEAR_TURN = 1e-3;

/**
 * Triangulates a clockwise polygon of at least three vertices, in quadratic time. One that crosses
 * itself may run out of ears, and then only a part of it is covered.
 */
export function triangulate(polygon: Polygon): Triangulation {
  const ring = new Ring(polygon);
  const corners: number[] = [];
  const neighbors: number[] = [];
  /** For the edge that leaves each vertex, the clipped triangle beyond it. */
  const beyond = ring.next.map(() => NONE);

  for (let remaining = polygon.xs.length; remaining >= 3; remaining--) {
    const a = remaining > 3 ? ring.firstEar() : ring.first;
    if (a === NONE) break;
    const b = ring.next[a];
    const c = ring.next[b];
    const triangle = corners.length / 3;
    corners.push(a, b, c);
    neighbors.push(beyond[a], beyond[b], remaining > 3 ? NONE : beyond[c]);
    for (let side = 3 * triangle; side < neighbors.length; side++) {
      if (neighbors[side] !== NONE) neighbors[3 * neighbors[side] + 2] = triangle;
    }
    beyond[a] = triangle;
    ring.clipAfter(a);
  }
  return { corners, neighbors };
}

/** The vertices not yet clipped, with a cache of why each tested vertex does not start an ear. */
class Ring {
  first = 0;
  readonly next: number[];
  readonly #previous: number[];
  readonly #polygon: Polygon;
  /** `UNTESTED`, `OUTSIDE`, or the start of an edge that blocks the diagonal. */
  readonly #obstacle: number[];
  /** The end of that edge. Once the edge is gone, the diagonal needs a new test. */
  readonly #obstacleEnd: number[];

  constructor(polygon: Polygon) {
    this.#polygon = polygon;
    const count = polygon.xs.length;
    this.next = new Array<number>(count);
    this.#previous = new Array<number>(count);
    this.#obstacle = new Array<number>(count);
    this.#obstacleEnd = new Array<number>(count);
    for (let vertex = 0; vertex < count; vertex++) {
      this.next[vertex] = vertex + 1 < count ? vertex + 1 : 0;
      this.#previous[vertex] = vertex > 0 ? vertex - 1 : count - 1;
      this.#obstacle[vertex] = UNTESTED;
    }
  }

  /** Always the first ear in order: that decides which collinear corners a shortest path keeps. */
  firstEar(): number {
    let vertex = this.first;
    do {
      const known = this.#obstacle[vertex];
      if (known === UNTESTED || (known >= 0 && this.next[known] !== this.#obstacleEnd[vertex])) {
        const obstacle = this.#startsInside(vertex) ? this.#blockingEdge(vertex) : OUTSIDE;
        if (obstacle === NONE) return vertex;
        this.#obstacle[vertex] = obstacle;
        if (obstacle >= 0) this.#obstacleEnd[vertex] = this.next[obstacle];
      }
      vertex = this.next[vertex];
    } while (vertex !== this.first);
    return NONE;
  }

  clipAfter(a: number): void {
    const b = this.next[a];
    const c = this.next[b];
    this.next[a] = c;
    this.#previous[c] = a;
    this.next[b] = NONE;
    if (this.first === b) this.first = c;
    this.#obstacle[this.#previous[a]] = this.#obstacle[a] = this.#obstacle[c] = UNTESTED;
  }

  #startsInside(a: number): boolean {
    const polygon = this.#polygon;
    const before = this.#previous[a];
    const b = this.next[a];
    const c = this.next[b];
    return vertexTurn(polygon, before, a, b) < 0
      ? vertexTurn(polygon, a, c, before) < 0 && vertexTurn(polygon, c, a, b) < 0
      : vertexTurn(polygon, a, c, b) > 0;
  }

  /** The start of an edge that meets the diagonal from `a` and shares no vertex with it. */
  #blockingEdge(a: number): number {
    const { next } = this;
    const { xs, ys } = this.#polygon;
    const c = next[next[a]];
    const dx = xs[a] - xs[c];
    const dy = ys[a] - ys[c];
    const x = xs[c];
    const y = ys[c];
    let from = next[c];
    let fromSide = dy * (xs[from] - x) - (ys[from] - y) * dx;
    for (let to = next[from]; to !== a; from = to, to = next[to]) {
      const toSide = dy * (xs[to] - x) - (ys[to] - y) * dx;
      const isClear = fromSide > CLEAR_TURN
        ? toSide > CLEAR_TURN
        : fromSide < -CLEAR_TURN && toSide < -CLEAR_TURN;
      if (!isClear && segmentsMeet(this.#polygon, a, c, from, to)) return from;
      fromSide = toSide;
    }
    return NONE;
  }
}

/** Whether the segments `ab` and `cd` cross or touch. */
function segmentsMeet(polygon: Polygon, a: number, b: number, c: number, d: number): boolean {
  const sideOfC = vertexTurn(polygon, a, b, c);
  const sideOfD = vertexTurn(polygon, a, b, d);
  const sideOfA = vertexTurn(polygon, c, d, a);
  const sideOfB = vertexTurn(polygon, c, d, b);
  if (sideOfA !== 0 && sideOfB !== 0 && sideOfC !== 0 && sideOfD !== 0) {
    return (sideOfC < 0) !== (sideOfD < 0) && (sideOfA < 0) !== (sideOfB < 0);
  }
  return (sideOfC === 0 && spans(polygon, a, b, c)) || (sideOfD === 0 && spans(polygon, a, b, d)) ||
    (sideOfA === 0 && spans(polygon, c, d, a)) || (sideOfB === 0 && spans(polygon, c, d, b));
}

/** Whether the segment `ab` holds a vertex that is on its line. */
function spans({ xs, ys }: Polygon, a: number, b: number, vertex: number): boolean {
  const dx = xs[b] - xs[a];
  const dy = ys[b] - ys[a];
  const x = xs[vertex] - xs[a];
  const y = ys[vertex] - ys[a];
  return x * dx + y * dy >= 0 && x * x + y * y <= dx * dx + dy * dy;
}

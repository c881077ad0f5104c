/** The free space that a route may use, on the ranks and between them. */

import { type Box, box, contains, type Point } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Accidents } from "../accidents.ts";
import type { Cluster, LayeredGraph, Vertex } from "../graph.ts";
import type { Coordinates } from "../position/coordinates.ts";
import type { Leg } from "./ports.ts";

/** The least width of a corridor where it passes a rank. */
export const CORRIDOR_WIDTH = 16;
/** How much wider than its vertex a box always is, on each side. */
const CLEARANCE = 4;

/** Where a vertex is, and the room that it keeps. */
export interface Footprint extends Point {
  readonly leftWidth: number;
  readonly rightWidth: number;
  /** With the room for loops. */
  readonly rightExtent: number;
  readonly height: number;
}

export class Space {
  readonly #graph: LayeredGraph;
  readonly #coordinates: Coordinates;
  /** By vertex id. */
  readonly #footprints: (Footprint | undefined)[];
  /** By rank, from the first. */
  readonly #obstacles: (readonly Vertex[])[];
  readonly #left: number;
  readonly #right: number;
  /** What a route keeps from a node, and from another route or a cluster. */
  readonly #nodeGap: number;
  readonly #routeGap: number;

  constructor(coordinates: Coordinates, accidents: Accidents) {
    const { graph, x, rightExtent } = coordinates;
    this.#graph = graph;
    this.#coordinates = coordinates;
    this.#footprints = new Array(graph.vertexCount).fill(undefined);
    this.#obstacles = graph.layers().map((layer) => accidents.obstaclesIn?.(layer) ?? layer);
    this.#nodeGap = graph.problem.separation.nodes / 2;
    this.#routeGap = Math.trunc(graph.problem.separation.nodes / 4);
    let left = 0;
    let right = 0;
    for (const layer of this.#obstacles) {
      const [first, last] = [layer.at(0), layer.at(-1)];
      left = Math.min(left, first ? x[first.id] - first.leftWidth : left) - CORRIDOR_WIDTH;
      right = Math.max(right, last ? x[last.id] + rightExtent[last.id] : right) + CORRIDOR_WIDTH;
    }
    this.#left = left;
    this.#right = right;
  }

  /** As positioning left it, until `narrow` changes it. */
  of({ id, leftWidth, rightWidth, height }: Vertex): Footprint {
    const { x, y, rightExtent } = this.#coordinates;
    return this.#footprints[id] ??= {
      x: x[id],
      y: y[id],
      leftWidth,
      rightWidth,
      rightExtent: rightExtent[id],
      height,
    };
  }

  /** Shrinks a bend to the stretch that its route took, with any label to the right of that. */
  narrow(bend: Vertex, left: number, right: number): void {
    const { y, rightWidth, rightExtent, height } = this.of(bend);
    const outer = bend.label ? right + rightWidth : right;
    const x = bend.label ? right : (left + right) / 2;
    this.#footprints[bend.id] = {
      x,
      y,
      leftWidth: x - left,
      rightWidth: outer - x,
      rightExtent,
      height,
    };
  }

  /** The strip between a rank and the next. */
  below(rank: number): Box {
    const upper = this.#coordinates.band(rank);
    const lower = this.#coordinates.band(rank + 1);
    return box(this.#left, lower.y + lower.above, this.#right, upper.y - upper.below);
  }

  /** The widest box on a vertex's rank for the route that comes and goes by the given legs. */
  around(vertex: Vertex, incoming: Leg | undefined, outgoing: Leg | undefined): Box {
    const { x, y, leftWidth, rightWidth } = this.of(vertex);
    const { label } = vertex;
    const before = this.#obstacle(vertex, incoming, outgoing, -1);
    const after = this.#obstacle(vertex, incoming, outgoing, 1);
    const leftmost = before ? this.#rightEdgeOf(before, vertex) : this.#left;
    const rightmost = after ? this.#leftEdgeOf(after, vertex) : this.#right;
    const ownLeft = x - leftWidth - CLEARANCE;
    const ownRight = label ? x + 10 : x + rightWidth + CLEARANCE;
    const left = Math.min(round(ownLeft), before ? round(leftmost) : leftmost);
    let right = Math.max(round(ownRight), after ? round(rightmost) : rightmost);
    // The label lies to the right of the route.
    if (label) right = right - rightWidth < left ? x : right - rightWidth;
    const { above, below } = this.#coordinates.band(vertex.rank);
    return box(left, y - below, right, y + above);
  }

  #rightEdgeOf(obstacle: Vertex, from: Vertex): number {
    const cluster = this.#foreignCluster(obstacle, from);
    if (cluster) return this.#coordinates.boxes[cluster.index].right + this.#routeGap;
    const { x, rightExtent } = this.of(obstacle);
    return x + rightExtent + (obstacle.isVirtual ? this.#routeGap : this.#nodeGap);
  }

  #leftEdgeOf(obstacle: Vertex, from: Vertex): number {
    const cluster = this.#foreignCluster(obstacle, from);
    if (cluster) return this.#coordinates.boxes[cluster.index].left - this.#routeGap;
    const { x, leftWidth } = this.of(obstacle);
    return x - leftWidth - (obstacle.isVirtual ? this.#routeGap : this.#nodeGap);
  }

  /** The cluster around an obstacle, unless the route at `from` has an end directly in it. */
  #foreignCluster(obstacle: Vertex, from: Vertex): Cluster | undefined {
    const { root } = this.#graph;
    if (root.clusters.length === 0) return undefined;
    const own = clustersAtEnds(from);
    return clustersAtEnds(obstacle).find((cluster) =>
      cluster && cluster !== root && !own.includes(cluster) &&
      (!obstacle.isVirtual || contains(this.#coordinates.boxes[cluster.index], this.of(obstacle)))
    );
  }

  /** The nearest vertex to one side, passing over the bends of edges that this one crosses anyway. */
  #obstacle(
    vertex: Vertex,
    incoming: Leg | undefined,
    outgoing: Leg | undefined,
    step: 1 | -1,
  ): Vertex | undefined {
    const vertices = this.#obstacles[vertex.rank - this.#graph.root.minRank];
    for (let i = vertex.order + step; i >= 0 && i < vertices.length; i += step) {
      const other = vertices[i];
      if (!other.isVirtual || other.label) return other;
      if (other.outgoing.length !== 1 && vertex.outgoing.length !== 1) return other;
      const isRight = other.order > vertex.order;
      if (!crosses(other, outgoing, true, isRight) && !crosses(other, incoming, false, isRight)) {
        return other;
      }
    }
    return undefined;
  }
}

function clustersAtEnds({ isVirtual, cluster, outgoing }: Vertex): (Cluster | undefined)[] {
  if (!isVirtual) return [cluster];
  const edge = outgoing.at(0)?.origin;
  return edge ? [edge.tail.cluster, edge.head.cluster] : [];
}

/** Whether the chain through `bend` changes sides with the one along `link` within two ranks. */
function crosses(
  bend: Vertex,
  link: Leg | undefined,
  downward: boolean,
  isRight: boolean,
): boolean {
  const theirs = nextInChain(bend, downward);
  const ours = downward ? link?.head : link?.tail;
  if (!theirs || !ours || theirs === ours) return false;
  if (changesSides(theirs, ours, isRight)) return true;
  return theirs.isVirtual && ours.isVirtual &&
    changesSides(nextInChain(theirs, downward), nextInChain(ours, downward), isRight);
}

/** Nothing where the chain forks or ends. */
function nextInChain({ incoming, outgoing }: Vertex, downward: boolean): Vertex | undefined {
  if (downward) return outgoing.length === 1 ? outgoing[0].head : undefined;
  return incoming.length === 1 ? incoming[0].tail : undefined;
}

function changesSides(
  theirs: Vertex | undefined,
  ours: Vertex | undefined,
  wasRight: boolean,
): boolean {
  if (!theirs || !ours || theirs === ours) return false;
  return wasRight !== theirs.order > ours.order;
}

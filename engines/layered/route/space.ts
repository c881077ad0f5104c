/** The free space that a route may use, on the ranks and between them. */

import { type Box, box, contains } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

/** The least width of a corridor where it passes a rank. */
export const CORRIDOR_WIDTH = 16;
/** How much wider than its vertex a box always is, on each side. */
const CLEARANCE = 4;

export class Space {
  readonly #graph: LayeredGraph;
  readonly #left: number;
  readonly #right: number;
  /** What a route keeps from a node, and from another route or a cluster. */
  readonly #nodeGap: number;
  readonly #routeGap: number;

  constructor(graph: LayeredGraph) {
    this.#graph = graph;
    this.#nodeGap = graph.problem.separation.nodes / 2;
    this.#routeGap = Math.trunc(graph.problem.separation.nodes / 4);
    let left = 0;
    let right = 0;
    for (const { vertices } of graph.layers()) {
      const [first, last] = [vertices.at(0), vertices.at(-1)];
      left = Math.min(left, first ? first.x - first.leftWidth : left) - CORRIDOR_WIDTH;
      right = Math.max(right, last ? last.x + last.reach : right) + CORRIDOR_WIDTH;
    }
    this.#left = left;
    this.#right = right;
  }

  /** The strip between a rank and the next. */
  below(rank: number): Box {
    const upper = this.#graph.layer(rank);
    const lower = this.#graph.layer(rank + 1);
    return box(this.#left, lower.y + lower.above, this.#right, upper.y - upper.below);
  }

  /** The widest box on a vertex's rank for the route that comes and goes by the given links. */
  around(vertex: Vertex, incoming: Link | undefined, outgoing: Link | undefined): Box {
    const { x, y, label, leftWidth, rightWidth } = vertex;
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
    const { above, below } = this.#graph.layer(vertex.rank);
    return box(left, y - below, right, y + above);
  }

  #rightEdgeOf(obstacle: Vertex, from: Vertex): number {
    const cluster = this.#foreignCluster(obstacle, from);
    if (cluster) return cluster.box.right + this.#routeGap;
    return obstacle.x + obstacle.reach + (obstacle.isVirtual ? this.#routeGap : this.#nodeGap);
  }

  #leftEdgeOf(obstacle: Vertex, from: Vertex): number {
    const cluster = this.#foreignCluster(obstacle, from);
    if (cluster) return cluster.box.left - this.#routeGap;
    return obstacle.x - obstacle.leftWidth - (obstacle.isVirtual ? this.#routeGap : this.#nodeGap);
  }

  /** The cluster around an obstacle, unless the route at `from` has an end directly in it. */
  #foreignCluster(obstacle: Vertex, from: Vertex): Cluster | undefined {
    const { root } = this.#graph;
    if (root.clusters.length === 0) return undefined;
    const own = clustersAtEnds(from);
    return clustersAtEnds(obstacle).find((cluster) =>
      cluster && cluster !== root && !own.includes(cluster) &&
      (!obstacle.isVirtual || contains(cluster.box, obstacle))
    );
  }

  /** The nearest vertex to one side, passing over the bends of edges that this one crosses anyway. */
  #obstacle(
    vertex: Vertex,
    incoming: Link | undefined,
    outgoing: Link | undefined,
    step: 1 | -1,
  ): Vertex | undefined {
    const { vertices } = this.#graph.layer(vertex.rank);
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
  link: Link | undefined,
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

/** The input of overlap removal: sizes, positions and edges, without the rest of the drawing. */

import type { Point, Size } from "../../../core/math/geometry.ts";
import type { Rand } from "../../../core/math/random/rand.ts";
import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import type { IndexedEdge } from "../sparse/adjacency.ts";

/** A node or a cluster that must not overlap others. */
export interface Body {
  readonly inches: Size;
  /** The node whose outline counts. A body without one, such as a cluster, is a rectangle. */
  readonly node?: DrawnNode;
}

/** A placed graph, or one component of it. */
export interface OverlapProblem {
  /** The graph attributes that apply: `sep`, `normalize`, `scale` and so on. */
  readonly attributes: Attributes;
  readonly bodies: readonly Body[];
  /** The edges, sorted by tail and then by head, as Graphviz visits them. */
  readonly ties: readonly IndexedEdge[];
  /** In inches; changed in place. Each body has equally many coordinates, x and y first. */
  readonly positions: Float64Array;
  /** Whether the graph is directed. `portho` then favours only the edges that point right or up. */
  readonly directed: boolean;
  /** The engine's generator, if it has one. prism uses it to separate coincident nodes. */
  readonly random?: Rand;
}

/** The problem for some nodes and the edges among them. */
export function overlapProblemOf(
  { attributes, directed }: SourceGraph,
  nodes: readonly DrawnNode[],
  positions: Float64Array,
): OverlapProblem {
  const bodies = nodes.map((node) => ({ inches: node.shape.inches, node }));
  const indexOf = new Map(nodes.map(({ source }, index) => [source, index]));
  const ties: IndexedEdge[] = [];
  nodes.forEach(({ source }, tail) => {
    for (const edge of source.outEdges) {
      const head = indexOf.get(edge.head);
      if (head !== undefined) {
        ties.push({ tail, head, weight: edge.attributes.number("weight", 1) });
      }
    }
  });
  return { attributes, bodies, ties, positions, directed };
}

export function dimensionsOf({ positions, bodies }: OverlapProblem): number {
  return positions.length / bodies.length;
}

export function centersOf(problem: OverlapProblem): Point[] {
  const { bodies, positions } = problem;
  const stride = dimensionsOf(problem);
  return bodies.map((_, i) => ({ x: positions[i * stride], y: positions[i * stride + 1] }));
}

export function moveTo(problem: OverlapProblem, centers: readonly Point[]): void {
  const stride = dimensionsOf(problem);
  centers.forEach(({ x, y }, i) => problem.positions.set([x, y], i * stride));
}

/** Transitive reduction. Matches Graphviz's `graphviz_tred`, whose order decides among cycles. */

import type { Graph } from "../api/graph.ts";
import { type EdgeView, edgeView } from "../api/graph_views.ts";
import type { Input } from "../api/input.ts";
import type { Context } from "../core/model/context.ts";
import {
  describeEdge,
  type SourceEdge,
  type SourceGraph,
} from "../core/model/source/source_graph.ts";
import { draftOf, type FilterOptions, requireDirected } from "./input.ts";

/** Options for {@link tred}. */
export interface TredOptions extends FilterOptions {
  /** Hears of each edge that is removed. */
  readonly onRemove?: (edge: EdgeView) => void;
}

/**
 * Removes each edge whose head can be reached by another way, which keeps what reaches what. With
 * a cycle there are several such reductions, and `onWarning` hears so.
 *
 * ```ts
 * import { tred } from "@dotloom/dotloom/filters";
 *
 * console.log(tred("digraph { a -> b -> c; a -> c }").edges.length); // 2
 * ```
 *
 * @throws {DotError} If the graph is not directed.
 */
export function tred(input: Input, { onRemove, ...options }: TredOptions = {}): Graph {
  const { graph, editor, source, context } = draftOf(input, options);
  requireDirected(source, "tred");
  const redundant = redundantEdges(source, context);
  if (onRemove) { for (const edge of redundant) onRemove(edgeView(edge)); }
  editor.remove(redundant);
  return graph;
}

/** Searches from each node in turn, over the edges that earlier searches have left. */
function redundantEdges(graph: SourceGraph, { meter, warn }: Context): SourceEdge[] {
  const search = new Search(graph);
  const redundant = graph.nodes.flatMap(({ index, outEdges }) => {
    meter.spend(search.from(index));
    const isRedundant = ({ head }: SourceEdge, at: number): boolean =>
      head === outEdges[at - 1]?.head || search.hasDetourTo(head.index);
    search.edges[index] = outEdges.filter((edge, at) => !isRedundant(edge, at));
    return outEdges.filter(isRedundant);
  });
  const { backEdge } = search;
  if (backEdge) {
    const cause = `the edge ${describeEdge(backEdge, graph)} closes a cycle`;
    warn("layout", `${cause}, so this is one of several transitive reductions`, backEdge.place);
  }
  return redundant;
}

/** A depth-first search that allocates nothing, as it runs once for each node. */
class Search {
  /** By node: the edges to follow from it. */
  readonly edges: (readonly SourceEdge[])[];
  /** The first edge that any search has found to close a cycle. */
  backEdge: SourceEdge | undefined;
  #start = -1;
  /** By node: the start of the last search that reached it, and that did so by several edges. */
  readonly #reachedFrom: Int32Array;
  readonly #detourFrom: Int32Array;
  readonly #isOnPath: Uint8Array;
  /** By depth: the node there, and the position of its next edge. */
  readonly #path: Int32Array;
  readonly #nextEdge: Int32Array;

  constructor({ nodes }: SourceGraph) {
    this.edges = nodes.map(({ outEdges }) => outEdges);
    this.#reachedFrom = new Int32Array(nodes.length).fill(-1);
    this.#detourFrom = new Int32Array(nodes.length).fill(-1);
    this.#isOnPath = new Uint8Array(nodes.length);
    this.#path = new Int32Array(nodes.length);
    this.#nextEdge = new Int32Array(nodes.length);
  }

  hasDetourTo(node: number): boolean {
    return this.#detourFrom[node] === this.#start;
  }

  /** Returns the number of steps. */
  from(start: number): number {
    this.#start = start;
    this.#enter(start, 0);
    let steps = 0;
    for (let depth = 0; depth >= 0; steps++) {
      const node = this.#path[depth];
      const edges = this.edges[node];
      if (this.#nextEdge[depth] === edges.length) {
        this.#isOnPath[node] = 0;
        depth--;
        continue;
      }
      const edge = edges[this.#nextEdge[depth]++];
      const head = edge.head.index;
      if (this.#isOnPath[head]) {
        if (head !== node) this.backEdge ??= edge;
        continue;
      }
      if (depth > 0) this.#detourFrom[head] = start;
      if (this.#reachedFrom[head] !== start) this.#enter(head, ++depth);
    }
    return steps;
  }

  #enter(node: number, depth: number): void {
    this.#reachedFrom[node] = this.#start;
    this.#isOnPath[node] = 1;
    this.#path[depth] = node;
    this.#nextEdge[depth] = 0;
  }
}

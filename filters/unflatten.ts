/** Makes a wide layered picture narrower. Matches Graphviz's `graphviz_unflatten`. */

import type { Graph } from "../api/graph.ts";
import type { Input } from "../api/input.ts";
import { plainValue } from "../core/model/source/attributes.ts";
import type { SourceEdge, SourceNode } from "../core/model/source/source_graph.ts";
import { type Draft, draftOf, type FilterOptions, requireCount } from "./input.ts";

/** Options for {@link unflatten}. Without any, it changes nothing. */
export interface UnflattenOptions extends FilterOptions {
  /** As `-l`: the edges to a node's leaves get a `minlen` from 1 up to this, in turn. */
  readonly stagger?: number;
  /** As `-f`: `stagger` also takes edges to nodes that have one edge in and one out. */
  readonly fanout?: boolean;
  /** As `-c`: nodes without edges are joined by invisible ones, in chains of this many. */
  readonly chain?: number;
}

/**
 * Spreads leaves and lone nodes over several ranks.
 *
 * ```ts
 * import { unflatten } from "@dotloom/dotloom/filters";
 *
 * const { edges } = unflatten("digraph { a -> { b c d } }", { stagger: 2 });
 * console.log(edges.map(({ attributes }) => attributes.minlen)); // [ "1", "2", "1" ]
 * ```
 */
export function unflatten(
  input: Input,
  { stagger = 0, fanout = false, chain = 0, ...options }: UnflattenOptions = {},
): Graph {
  requireCount("stagger", stagger);
  requireCount("chain", chain);
  const draft = draftOf(input, options);
  const { nodes } = draft.source;
  // A loop counts once, as an edge that comes in.
  const leaving = nodes.map(({ outEdges }) =>
    outEdges.filter(({ tail, head }) => head !== tail).length
  );
  const degreeOf = ({ inEdges, index }: SourceNode): number => inEdges.length + leaving[index];
  const isLeaf = (node: SourceNode): boolean => degreeOf(node) === 1;
  const isLink = (node: SourceNode): boolean => degreeOf(node) === 2 && leaving[node.index] === 1;

  for (const node of stagger > 0 ? nodes.filter((node) => degreeOf(node) > 1) : []) {
    // An edge that has a length takes a turn among those that leave, but not among the others.
    const incoming = node.inEdges.filter((edge) => isLeaf(edge.tail) && !hasLength(edge));
    const outgoing = node.outEdges.filter(({ head }) => isLeaf(head) || (fanout && isLink(head)));
    for (const edges of [incoming, outgoing]) staggerEdges(edges, stagger, draft);
  }
  if (chain > 0) chainNodes(nodes.filter((node) => degreeOf(node) === 0), chain, draft);
  return draft.graph;
}

function hasLength({ attributes }: SourceEdge): boolean {
  return attributes.text("minlen") !== "";
}

function staggerEdges(edges: readonly SourceEdge[], longest: number, { editor }: Draft): void {
  edges.forEach((edge, turn) => {
    if (hasLength(edge)) return;
    editor.builder.setEdgeAttributes(edge, [["minlen", plainValue(String(turn % longest + 1))]]);
  });
}

function chainNodes(
  nodes: readonly SourceNode[],
  edgesInChain: number,
  { graph, source }: Draft,
): void {
  // A default length, such as 0, would undo the chain.
  const minlen = source.defaults.edge.get("minlen")?.text ? "" : undefined;
  nodes.forEach(({ givenName }, turn) => {
    if (turn % (edgesInChain + 1) === 0) return;
    graph.edge(nodes[turn - 1].givenName, givenName, { minlen, style: "invis" });
  });
}

/** Groups the edges that can run side by side, so that ordering sees each group as one. */

import type { Edge, Node } from "../graph.ts";
import type { Ranks } from "../rank.ts";

/** Edges between the same two nodes and ports, whichever way they point. */
export interface Bundle {
  /** On a flat bundle, the tail of its first edge. */
  readonly upper: Node;
  readonly lower: Node;
  /** Where along the rank it meets each, from the centre. */
  readonly upperOffset: number;
  readonly lowerOffset: number;
  readonly edges: Edge[];
}

/** The same bundle, turned if other ranks have put its lower end on top. */
export function upright(bundle: Bundle, rank: Int32Array): Bundle {
  const { upper, lower, upperOffset, lowerOffset, edges } = bundle;
  if (rank[upper.index] <= rank[lower.index]) return bundle;
  return { upper: lower, lower: upper, upperOffset: lowerOffset, lowerOffset: upperOffset, edges };
}

export function bundleEdges({ graph, rank }: Ranks): Bundle[] {
  const bundles: Bundle[] = [];
  const byEnds = new Map<number, Bundle[]>();
  for (const edge of graph.edges) {
    const { tail, head, drawn: { tailPort, headPort } } = edge;
    const pair = Math.min(tail.index, head.index) * graph.nodes.length +
      Math.max(tail.index, head.index);
    const known = byEnds.get(pair) ?? [];
    const isDown = known.length > 0
      ? known[0].upper === tail
      : rank[tail.index] <= rank[head.index];
    const upperOffset = (isDown ? tailPort : headPort).offset.x;
    const lowerOffset = (isDown ? headPort : tailPort).offset.x;
    const twin = known.find((each) =>
      each.upperOffset === upperOffset && each.lowerOffset === lowerOffset
    );
    graph.problem.sizing.context.meter.spend(50 + known.length);
    if (twin) twin.edges.push(edge);
    else {
      const [upper, lower] = isDown ? [tail, head] : [head, tail];
      const bundle = { upper, lower, upperOffset, lowerOffset, edges: [edge] };
      bundles.push(bundle);
      known.push(bundle);
      byEnds.set(pair, known);
    }
  }
  return bundles;
}

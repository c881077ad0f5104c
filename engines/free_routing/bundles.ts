/** Edges that run between the same two points, and so are routed together. */

import { add, type Point } from "../../math/geometry.ts";
import type { DrawnEdge } from "../../model/drawing.ts";
import { settlePort } from "../../shapes/mod.ts";

/** Never empty. Its edges may run either way; routes are found for the first. */
export type Bundle = readonly DrawnEdge[];

/** Chooses a side for each port that names none. */
export function settlePorts(edge: DrawnEdge): void {
  const { tail, head, tailPort, headPort } = edge;
  if (tailPort.dynamic) edge.tailPort = settlePort(tailPort, tail, tail.center, head.center, "TB");
  if (headPort.dynamic) edge.headPort = settlePort(headPort, head, head.center, tail.center, "TB");
}

/** In the order of their first edges. An edge that has a route already stays alone. */
export function bundleEdges(edges: readonly DrawnEdge[]): Bundle[] {
  const bundles = new Map<string | DrawnEdge, DrawnEdge[]>();
  for (const edge of edges) {
    const key = edge.splines.length > 0 ? edge : endsKey(edge);
    const bundle = bundles.get(key);
    if (bundle) bundle.push(edge);
    else bundles.set(key, [edge]);
  }
  // Graphviz links each further edge in straight after the first.
  return Array.from(bundles.values(), (bundle) => {
    return bundle.length > 2 ? [bundle[0], ...bundle.slice(1).reverse()] : bundle;
  });
}

function endsKey(
  { source, tailPort: { offset: from }, headPort: { offset: to } }: DrawnEdge,
): string {
  const tail = `${source.tail.index},${from.x},${from.y}`;
  const head = `${source.head.index},${to.x},${to.y}`;
  return tail < head ? `${tail} ${head}` : `${head} ${tail}`;
}

export function isLoop([{ tail, head }]: Bundle): boolean {
  return tail === head;
}

/** The points that an edge aims at. */
export function endsOf({ tail, head, tailPort, headPort }: DrawnEdge): [from: Point, to: Point] {
  return [add(tail.center, tailPort.offset), add(head.center, headPort.offset)];
}

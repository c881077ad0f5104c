/** Groups edges that run between the same two points, so that they are routed together. */

import { add, type Point } from "../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../core/model/drawn/drawing.ts";
import { settlePort } from "../../../core/shapes/mod.ts";
import { groupBy } from "../structures/grouping.ts";

/** Never empty. Its edges may run either way; routes are found for the first. */
export type Bundle = readonly DrawnEdge[];

/** Gives each port without a compass point the side that faces the edge's other end. */
export function settlePorts(edge: DrawnEdge): void {
  const { tail, head, tailPort, headPort } = edge;
  if (tailPort.dynamic) edge.tailPort = settlePort(tailPort, tail, tail.center, head.center, "TB");
  if (headPort.dynamic) edge.headPort = settlePort(headPort, head, head.center, tail.center, "TB");
}

/** In the order of their first edges. An edge that has a route already stays alone. */
export function bundleEdges(edges: readonly DrawnEdge[]): Bundle[] {
  const bundles = groupBy(edges, (edge) => edge.splines.length > 0 ? edge : endsKey(edge));
  // Graphviz inserts each further edge just after the first, which reverses their order.
  return [...bundles.values()].map((bundle) =>
    bundle.length > 2 ? [bundle[0], ...bundle.slice(1).reverse()] : bundle
  );
}

/** A key that is equal for both directions. Without ports it is a number, which is quicker. */
function endsKey({ source: { tail, head }, tailPort, headPort }: DrawnEdge): number | string {
  const { offset: from } = tailPort;
  const { offset: to } = headPort;
  if (from.x === 0 && from.y === 0 && to.x === 0 && to.y === 0) {
    const later = Math.max(tail.index, head.index);
    return later * (later + 1) / 2 + Math.min(tail.index, head.index);
  }
  return [`${tail.index},${from.x},${from.y}`, `${head.index},${to.x},${to.y}`].sort().join(" ");
}

export function isLoop([{ tail, head }]: Bundle): boolean {
  return tail === head;
}

/** The points that an edge aims at. */
export function endsOf({ tail, head, tailPort, headPort }: DrawnEdge): [from: Point, to: Point] {
  return [add(tail.center, tailPort.offset), add(head.center, headPort.offset)];
}

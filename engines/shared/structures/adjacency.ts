/** Operations on graphs whose nodes list their edges. The order of those lists decides ties. */

import type { Meter } from "../../../core/model/meter.ts";

/** Removes an item by moving the last one into its place, as Graphviz does. */
export function swapRemove<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index < 0) return;
  const last = list.pop()!;
  if (index < list.length) list[index] = last;
}

/** An edge from `tail` to `head`. Like Graphviz, it searches the shorter of the two lists. */
export function findEdge<Node, Edge extends { readonly tail: Node; readonly head: Node }>(
  tail: Node,
  outgoing: readonly Edge[],
  head: Node,
  incoming: readonly Edge[],
): Edge | undefined {
  return outgoing.length < incoming.length
    ? outgoing.find((edge) => edge.head === head)
    : incoming.find((edge) => edge.tail === tail);
}

/**
 * The connected components that hold the seeds, each in depth-first order.
 *
 * @param edgeLists A node's edges. The search tries the last list first, each from its start.
 */
export function components<Node, Edge extends { readonly tail: Node; readonly head: Node }>(
  seeds: Iterable<Node>,
  edgeLists: (node: Node) => readonly (readonly Edge[])[],
  meter?: Meter,
): Node[][] {
  const seen = new Set<Node>();
  const found: Node[][] = [];
  for (const seed of seeds) {
    if (seen.has(seed)) continue;
    const members: Node[] = [];
    const pending = [seed];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (seen.has(node)) continue;
      seen.add(node);
      members.push(node);
      meter?.spend(10);
      for (const edges of edgeLists(node)) {
        for (let i = edges.length - 1; i >= 0; i--) {
          pending.push(edges[i].head === node ? edges[i].tail : edges[i].head);
        }
      }
    }
    found.push(members);
  }
  return found;
}

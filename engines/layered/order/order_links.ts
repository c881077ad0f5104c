/** The `ordering` attribute: flat links that keep a node's edges in the order they were written. */

import { postorder } from "../../../core/model/traversal.ts";
import type { Accidents } from "../accidents.ts";
import { type DraftCluster, DraftLink, type DraftVertex } from "../draft/elements.ts";
import { connectFlat, disconnectFlat, findFlatLink } from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import type { Ordering } from "../settings.ts";

export function addOrderLinks(graph: Draft, scope: DraftCluster, accidents: Accidents): void {
  const { ordering } = scope.group.settings;
  if (!ordering && !graph.problem.ordersByNode) return;
  const groups = ordering
    ? [scope.group]
    : postorder([scope.group], ({ groups }) => groups.filter(({ isCluster }) => !isCluster));
  for (const group of groups) {
    for (const node of graph.ranking.members.of(group)) {
      const side = ordering ?? node.ordering;
      if (!side || !orderEdgesOf(graph.nodes[node.index], side, accidents)) continue;
      graph.root.hasFlatLinks = true;
      if (group === scope.group) scope.hasFlatLinks = true;
    }
  }
}

export function removeOrderLinks(graph: Draft): void {
  for (const vertices of graph.layers()) {
    for (const { flatOutgoing } of vertices) {
      for (let i = 0; i < flatOutgoing.length;) {
        if (flatOutgoing[i].kind === "order") disconnectFlat(flatOutgoing[i]);
        else i++;
      }
    }
  }
}

/** Returns whether it added any link. */
function orderEdgesOf(node: DraftVertex, side: Ordering, accidents: Accidents): boolean {
  if (node.cluster) return false;
  const ends = (side === "out" ? node.outgoing : node.incoming)
    .filter(({ original }) => original.tail.cluster === original.head.cluster)
    .sort((a, b) => a.sequence - b.sequence)
    .map(({ tail, head }) => side === "out" ? head : tail);
  let added = false;
  for (let next = 1; next < ends.length; next++) {
    if (!findFlatLink(ends[next - 1], ends[next])) {
      connectFlat(new DraftLink(ends[next - 1], ends[next], "order"));
      added = true;
    } else if (accidents.stopsAtLinkedPair) break;
  }
  return added;
}

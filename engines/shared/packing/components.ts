/** Finds connected components by union-find. Each lists its nodes in creation order. */

import type { Drawing, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { SourceNode } from "../../../core/model/source/source_graph.ts";
import { groupBy } from "../structures/grouping.ts";

/**
 * The components in the order of their first nodes.
 *
 * @param groups Sets of nodes that count as connected, such as clusters or the pinned nodes. Their
 * components come first, in this order.
 */
export function connectedComponents(
  { graph, nodes }: Drawing,
  groups: readonly (readonly SourceNode[])[] = [],
): DrawnNode[][] {
  const leaders = Int32Array.from(nodes, (_, index) => index);
  const leaderOf = ({ index }: SourceNode): number => {
    while (leaders[index] !== index) {
      leaders[index] = leaders[leaders[index]];
      index = leaders[index];
    }
    return index;
  };
  const join = (a: SourceNode, b: SourceNode): void => {
    const leader = leaderOf(a);
    leaders[leaderOf(b)] = leader;
  };
  for (const { tail, head } of graph.edges) join(tail, head);
  for (const group of groups) for (const node of group) join(group[0], node);

  const components = groupBy(nodes, ({ source }) => leaderOf(source));
  const grouped = groups.flatMap(([first]) => first ? [components.get(leaderOf(first))!] : []);
  return [...new Set([...grouped, ...components.values()])];
}

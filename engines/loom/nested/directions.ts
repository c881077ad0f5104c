/** Finds the *turned* clusters: those that state a `rankdir` other than the one around them. */

import type { Warn } from "../../../core/model/diagnostics.ts";
import { isRankDirection, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import {
  endsOf,
  isCluster,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { usesClusters } from "../../layered/settings.ts";

export interface Directions {
  readonly turned: ReadonlyMap<SourceSubgraph, RankDirection>;
  readonly ofNode: (node: SourceNode) => RankDirection;
}

/** Returns nothing if the whole graph has one direction. */
export function readDirections(
  graph: SourceGraph,
  direction: RankDirection,
  warn: Warn,
): Directions | undefined {
  const subgraphs = preorder(graph.subgraphs, ({ subgraphs }) => subgraphs);
  if (!subgraphs.some(({ attributes }) => attributes.own?.has("rankdir"))) return undefined;
  if (!usesClusters(graph)) return undefined;

  const root = { direction };
  const scopes = new Map<SourceSubgraph, typeof root>([[graph, root]]);
  const homes = endsOf(graph).map(() => root);
  const turned = new Map<SourceSubgraph, RankDirection>();
  for (const subgraph of subgraphs) {
    const around = scopes.get(subgraph.parent!) ?? root;
    const scope = isCluster(subgraph)
      ? { direction: statedDirection(subgraph, warn) ?? around.direction }
      : around;
    scopes.set(subgraph, scope);
    if (scope.direction !== around.direction) turned.set(subgraph, scope.direction);
    // A node that two clusters list stays in the first.
    for (const { index } of subgraph.nodes) if (homes[index] === around) homes[index] = scope;
  }
  return turned.size > 0 ? { turned, ofNode: ({ index }) => homes[index].direction } : undefined;
}

/** A value that the cluster only inherits does not count. */
function statedDirection({ attributes }: SourceSubgraph, warn: Warn): RankDirection | undefined {
  const value = attributes.own?.get("rankdir");
  if (!value?.text) return undefined;
  if (isRankDirection(value.text)) return value.text;
  warn("attribute", `unknown rankdir "${value.text}"; use TB, LR, BT or RL`, value.place);
  return undefined;
}

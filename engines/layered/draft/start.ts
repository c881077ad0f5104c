import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import { postorder } from "../../../core/model/traversal.ts";
import { sizeTitle } from "../../../core/shapes/mod.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import type { ProblemEdge } from "../problem.ts";
import type { RankedCluster, Ranking } from "../rank/ranking.ts";
import {
  DraftCluster,
  type DraftEdge,
  DraftLink,
  type DraftNode,
  DraftVertex,
} from "./elements.ts";
import { Draft } from "./mod.ts";

/** A draft of the ranked nodes, edges and clusters. No edge is split yet, and no layer filled. */
export function startDraft(ranking: Ranking): Draft {
  const { problem, rank } = ranking;
  const { rankDirection, context: { meter } } = problem.sizing;
  const nodes = problem.nodes.map(({ index, drawn }) => {
    meter.spend(100);
    const vertex = new DraftVertex(index, "node", rank[index], drawn);
    const { width, height } = nodeSize(drawn, isSideways(rankDirection));
    vertex.leftWidth = vertex.rightWidth = width / 2;
    vertex.height = height;
    return vertex as DraftNode;
  });
  const edges = problem.nodes.map(({ outEdges }) => outEdges.map((edge) => linkOf(edge, nodes)));
  const root = clusterTree(ranking, nodes);
  return new Draft(ranking, { nodes, edges, root, vertexCount: nodes.length });
}

function linkOf(edge: ProblemEdge, nodes: readonly DraftNode[]): DraftEdge {
  const link = new DraftLink(nodes[edge.tail.index], nodes[edge.head.index], "edge");
  link.weight = edge.weight;
  link.penalty = edge.penalty;
  link.minimumLength = edge.minimumLength;
  link.tailPort = edge.drawn.tailPort;
  link.headPort = edge.drawn.headPort;
  link.label = edge.drawn.label;
  link.sequence = edge.drawn.source.index + 1;
  link.edge = edge;
  return link as DraftEdge;
}

function clusterTree(
  { problem, root, members }: Ranking,
  nodes: readonly DraftNode[],
): DraftCluster {
  const built = new Map<RankedCluster, DraftCluster>();
  for (const ranked of postorder([root], ({ clusters }) => clusters)) {
    const { group, minRank, maxRank } = ranked;
    const title = ranked === root ? undefined : sizeTitle(group.source, problem.sizing);
    const cluster = new DraftCluster(built.size, group, minRank, maxRank, title);
    for (const { index } of members.of(group)) cluster.members.add(nodes[index]);
    for (const child of ranked.clusters) cluster.clusters.push(built.get(child)!);
    built.set(ranked, cluster);
  }
  return built.get(root)!;
}

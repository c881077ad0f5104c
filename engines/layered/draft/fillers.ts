import type { Draft } from "./mod.ts";

/** Gives each cluster a filler on every rank of its range that it would have no vertex on. */
export function addFillers(graph: Draft): void {
  for (const cluster of graph.clustersInsideOut()) {
    for (const { members } of cluster.clusters) {
      for (const member of members) if (member.kind === "filler") cluster.members.add(member);
    }
    if (cluster === graph.root) return;

    const used = new Set([...cluster.members].map(({ rank }) => rank));
    for (const { tail, head } of graph.edgesIn(cluster)) {
      for (let rank = tail.rank + 1; rank < head.rank; rank++) used.add(rank);
    }
    for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
      if (used.has(rank)) continue;
      const filler = graph.createVertex("filler", rank);
      filler.leftWidth = filler.rightWidth = 0.5;
      cluster.members.add(filler);
    }
  }
}

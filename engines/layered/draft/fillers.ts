/** Global ranking can leave a cluster with nothing on a rank, which the later phases cannot bear. */

import type { LayeredGraph } from "./mod.ts";

export function addFillers(graph: LayeredGraph): void {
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

/** The other vertices keep their `order`, gaps and all: routing looks for neighbours by it. */
export function removeFillers(graph: LayeredGraph): void {
  for (const member of graph.root.members) {
    if (member.kind !== "filler") continue;
    const { vertices } = graph.layer(member.rank);
    vertices.splice(vertices.indexOf(member), 1);
    graph.dismiss(member);
  }
}

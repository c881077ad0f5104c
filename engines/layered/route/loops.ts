import { growToLabel } from "../../shared/routing/labels.ts";
import { routeLoops } from "../../shared/routing/loops.ts";
import type { Link, Vertex } from "../graph.ts";
import type { Router } from "./router.ts";

/** Nests loops that share their ports. They may reach half way to the nearer rank. */
export function routeLoopsAt(router: Router, vertex: Vertex, links: readonly Link[]): void {
  const { graph, coordinates: { band }, ports, bounds } = router;
  const { minRank, maxRank } = graph.root;
  const { rank } = vertex;
  const host = router.space.of(vertex);
  // If the graph has one rank, a rank of flat labels above it does not count.
  const up = rank > (rank === maxRank ? 0 : minRank) ? band(rank - 1).y - host.y : Infinity;
  const down = rank < maxRank ? host.y - band(rank + 1).y : Infinity;
  const toNextRank = Math.min(up, down);
  const height = (toNextRank === Infinity ? vertex.height : toNextRank) / 2;
  const room = { width: graph.problem.separation.nodes, height };
  const loops = links.map((link) => (
    { tailPort: ports.at(link, "tail"), headPort: ports.at(link, "head"), label: link.label }
  ));
  routeLoops(host, loops, room, graph.sideways).forEach((points, index) => {
    router.attach(links[index], points);
  });
  for (const { label } of links) if (label) growToLabel(bounds, label, graph.sideways);
}

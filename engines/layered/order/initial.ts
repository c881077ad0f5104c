import type { Meter } from "../../../core/model/meter.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { Vertex } from "../draft/vertex.ts";

/**
 * A first order, by breadth-first search from the sources or from the sinks. It draws trees
 * without crossings. A cluster's whole spine is placed when any part of it is reached.
 *
 * @returns By rank: the vertices from left to right.
 */
export function breadthFirstRows(
  vertices: readonly Vertex[],
  direction: "down" | "up",
  meter: Meter,
): Map<number, Vertex[]> {
  const downward = direction === "down";
  const placed: Vertex[] = [];
  const seen = new Set<Vertex>();
  const placedClusters = new Set<Cluster>();
  const queue: Vertex[] = [];
  const reach = (vertex: Vertex): void => {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    queue.push(vertex);
  };
  const place = (vertex: Vertex): void => {
    placed.push(vertex);
    meter.spend(20);
    if (downward) vertex.outgoing.forEach(({ head }) => reach(head));
    else vertex.incoming.forEach(({ tail }) => reach(tail));
  };

  let next = 0;
  for (const start of vertices) {
    if ((downward ? start.incoming : start.outgoing).length === 0) reach(start);
    for (; next < queue.length; next++) {
      const { kind, cluster } = queue[next];
      if (kind !== "spine") place(queue[next]);
      else if (cluster && !placedClusters.has(cluster)) {
        placedClusters.add(cluster);
        cluster.spine.forEach(place);
      }
    }
  }
  return groupBy(placed, ({ rank }) => rank);
}

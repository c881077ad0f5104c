import type { Meter } from "../../../core/model/meter.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { DraftCluster, DraftVertex } from "../draft/elements.ts";

/**
 * A first order, by breadth-first search from the sources or from the sinks. It draws trees
 * without crossings. A cluster's whole skeleton is placed when any part of it is reached.
 *
 * @returns By rank: the vertices from left to right.
 */
export function breadthFirstRows(
  vertices: readonly DraftVertex[],
  direction: "down" | "up",
  meter: Meter,
): Map<number, DraftVertex[]> {
  const downward = direction === "down";
  const placed: DraftVertex[] = [];
  const seen = new Set<DraftVertex>();
  const placedClusters = new Set<DraftCluster>();
  const queue: DraftVertex[] = [];
  const reach = (vertex: DraftVertex): void => {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    queue.push(vertex);
  };
  const place = (vertex: DraftVertex): void => {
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
      if (kind !== "placeholder") place(queue[next]);
      else if (cluster && !placedClusters.has(cluster)) {
        placedClusters.add(cluster);
        cluster.skeleton.forEach(place);
      }
    }
  }
  return groupBy(placed, ({ rank }) => rank);
}

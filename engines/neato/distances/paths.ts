/** Single-source shortest paths. */

import type { Meter } from "../../../core/model/meter.ts";
import type { SparseMatrix } from "../../shared/sparse/matrix.ts";
import { Heap } from "./heap.ts";

/** Gives the distances from a node, in an array that the next call overwrites. */
export type DistanceSearch = (source: number) => Float64Array;

/** An unreachable node counts as this much further away than the last node reached. */
const BEYOND_REACH = 10;

/** Sums truncated edge lengths along the first path found that has the fewest edges. */
export function breadthFirst(
  { size, start, column, value }: SparseMatrix,
  meter: Meter,
): DistanceSearch {
  const distances = new Float64Array(size);
  const queue = new Int32Array(size);
  const lengths = value.map(Math.trunc);
  return (source) => {
    meter.spend(size + column.length);
    distances.fill(-1);
    distances[source] = 0;
    queue[0] = source;
    let reached = 1;
    for (let next = 0; next < reached; next++) {
      const node = queue[next];
      for (let entry = start[node], end = start[node + 1]; entry < end; entry++) {
        const other = column[entry];
        if (distances[other] >= 0) continue;
        distances[other] = distances[node] + lengths[entry];
        queue[reached++] = other;
      }
    }
    if (reached === size) return distances;
    const far = distances[queue[reached - 1]] + BEYOND_REACH;
    return distances.map((distance) => distance < 0 ? far : distance);
  };
}

interface DijkstraOptions {
  /** Whether sums are rounded to single precision. By default they are. */
  readonly single?: boolean;
  /** Called for each node but the source, nearest first. */
  readonly visit?: (source: number, node: number, distance: number) => void;
}

/** Unreachable nodes are at infinity. */
export function dijkstra(
  { size, start, column, value }: SparseMatrix,
  meter: Meter,
  { single = true, visit }: DijkstraOptions = {},
): DistanceSearch {
  const distances = new Float64Array(size);
  const heap = new Heap(distances);
  return (source) => {
    meter.spend(10 * size + column.length);
    distances.fill(Infinity);
    distances[source] = 0;
    for (let entry = start[source]; entry < start[source + 1]; entry++) {
      distances[column[entry]] = value[entry];
    }
    heap.fill(size, source);
    while (heap.size > 0) {
      const node = heap.pop();
      if (distances[node] === Infinity) break;
      visit?.(source, node, distances[node]);
      for (let entry = start[node], end = start[node + 1]; entry < end; entry++) {
        const sum = distances[node] + value[entry];
        const distance = single ? Math.fround(sum) : sum;
        if (distance >= distances[column[entry]]) continue;
        distances[column[entry]] = distance;
        heap.lift(column[entry]);
      }
    }
    return distances;
  };
}

/** Dijkstra's algorithm on truncated edge lengths. Unreachable nodes get a finite distance. */
export function integerDijkstra(network: SparseMatrix, meter: Meter): DistanceSearch {
  let farthest = 0;
  const whole = { ...network, value: network.value.map(Math.trunc) };
  const search = dijkstra(whole, meter, {
    single: false,
    visit: (_source, _node, distance) => farthest = distance,
  });
  return (source) => {
    // From an isolated node, the sum below overflows to a huge negative distance, as in Graphviz.
    farthest = 0x7fffffff;
    return search(source).map((distance) =>
      distance < Infinity ? distance : (farthest + BEYOND_REACH) | 0
    );
  };
}

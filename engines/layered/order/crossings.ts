import type { Grid, Neighbors } from "./grid.ts";

/**
 * The weighted crossings between a rank and the next, in O(links × log vertices). Barth, Jünger
 * and Mutzel, "Simple and Efficient Bilayer Cross Counting" (2002).
 *
 * @param tree Scratch space for a Fenwick tree, one longer than the lower rank.
 */
export function countCrossings(grid: Grid, rank: number, tree: Int32Array): number {
  const { row, position, below, above } = grid;
  const { start, far, penalty } = below;
  const upperEnd = grid.firstSlot(rank + 1);
  const lowerEnd = grid.firstSlot(rank + 2);
  const width = lowerEnd - upperEnd;
  grid.meter.spend(10 * (width + start[upperEnd] - start[grid.firstSlot(rank)]));
  tree.fill(0, 0, width + 1);
  let crossings = 0;
  // Places on the lower rank count from the right, so a prefix sum is what lies further right.
  for (let slot = grid.firstSlot(rank); slot < upperEnd; slot++) {
    const id = row[slot];
    const end = start[id + 1];
    for (let entry = start[id]; entry < end; entry++) {
      let passed = 0;
      for (let i = width - 1 - position[far[entry]]; i > 0; i &= i - 1) passed += tree[i];
      crossings += passed * penalty[entry];
    }
    for (let entry = start[id]; entry < end; entry++) {
      for (let i = width - position[far[entry]]; i <= width; i += i & -i) tree[i] += penalty[entry];
    }
    if (below.fansOut[id]) crossings += crossingsAtPorts(grid, below, id);
  }
  for (let id = upperEnd; id < lowerEnd; id++) {
    if (above.fansOut[id]) crossings += crossingsAtPorts(grid, above, id);
  }
  return crossings;
}

/** Crossings among the links of one vertex, where its ports are not in its neighbours' order. */
function crossingsAtPorts({ position, meter }: Grid, neighbors: Neighbors, id: number): number {
  const { start, far, penalty, nearPortX } = neighbors;
  let crossings = 0;
  for (let first = start[id]; first < start[id + 1]; first++) {
    meter.spend(start[id + 1] - first);
    for (let second = first + 1; second < start[id + 1]; second++) {
      const apart = position[far[second]] - position[far[first]];
      if (apart * (nearPortX[second] - nearPortX[first]) < 0) {
        crossings += penalty[first] * penalty[second];
      }
    }
  }
  return crossings;
}

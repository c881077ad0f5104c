/** Finds the stretches along a cluster's side that no edge passes, for a title in a turned picture. */

import { type Grid, isSide, type Slot } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import type { Band } from "./places.ts";
import type { Opening } from "./titles.ts";

/**
 * By cluster index: where edges pass the side that its title is on. A row's index stands for the row
 * itself, and that plus a half for the gap below it.
 */
export function findPassedSides({ graph, rows, strands, flats }: Grid): Set<number>[] {
  const { rankDirection, context: { meter } } = graph.problem.sizing;
  const passed = graph.clusters.map(() => new Set<number>());
  const borders = graph.clusters.map((cluster) => stripOf(cluster, rankDirection)?.border);
  const sides = rows.map(({ slots }) =>
    new Map(
      slots.filter((slot) => isSide(slot) && slot.kind === borders[slot.cluster.index])
        .map(({ cluster, order }) => [cluster, order]),
    )
  );
  const note = (from: Slot, to: Slot): void => {
    meter.spend(5 * sides[from.row.index].size);
    for (const [cluster, order] of sides[from.row.index]) {
      const other = sides[to.row.index].get(cluster);
      if (other === undefined || from.order < order === to.order < other) continue;
      passed[cluster.index].add((from.row.index + to.row.index) / 2);
    }
  };
  for (const { slots } of strands) {
    for (let at = 1; at < slots.length; at++) note(slots[at - 1], slots[at]);
  }
  for (const { left, right } of flats) note(left.slot, right.slot);
  return passed;
}

/** From the top. The first starts at the cluster's top, and the last ends at its bottom. */
export function openingsAlong(
  cluster: Opening,
  passed: ReadonlySet<number>,
  cores: readonly Band[],
): Opening[] {
  const openings: Opening[] = [];
  let { high } = cluster;
  for (const place of [...passed].sort((a, b) => a - b)) {
    const [upper, lower] = [cores[Math.floor(place)], cores[Math.ceil(place)]];
    openings.push({ high, low: upper === lower ? upper.top : upper.bottom });
    high = upper === lower ? upper.bottom : lower.top;
  }
  return [...openings, { high, low: cluster.low }];
}

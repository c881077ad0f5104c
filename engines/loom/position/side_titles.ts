/** In a turned picture, a title needs a stretch along its cluster's side that no edge passes. */

import type { Reach } from "../../layered/position/heights.ts";
import { type Grid, isSide, type Slot } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import type { Band } from "./places.ts";
import { chooseOpening, type Opening } from "./titles.ts";

/** The rows, one above the other. */
export interface Stack {
  readonly bands: readonly Band[];
  /** The same without the borders and titles of clusters. */
  readonly cores: readonly Band[];
  /** By cluster index: its bottom and its top. */
  readonly borders: readonly Opening[];
}

/**
 * Grows each cluster that has no such stretch at one of its ends, and finds the titles' centres.
 *
 * @param stack Stacks the rows, with some clusters reaching so much further.
 */
export function fitSideTitles(
  grid: Grid,
  stack: (extra: readonly (Reach | undefined)[]) => Stack,
): Stack & { titles: (number | undefined)[] } {
  const passed = findPassedSides(grid);
  const strips = grid.graph.clusters.map((cluster) =>
    stripOf(cluster, grid.graph.problem.sizing.rankDirection)
  );
  const first = stack([]);
  const final = stack(strips.map((strip, index) => {
    if (!strip) return undefined;
    const border = first.borders[index];
    const openings = openingsAlong(border, passed[index], first.cores);
    if (chooseOpening(openings, strip, border).lack <= 1) return undefined;
    const { index: end, lack } = chooseOpening(
      [openings[0], openings[openings.length - 1]],
      strip,
      border,
    );
    const above = openings.length === 1 ? lack / 2 : end === 0 ? lack : 0;
    return { above, below: lack - above };
  }));
  const titles = strips.map((strip, index) => {
    const border = final.borders[index];
    return strip &&
      chooseOpening(openingsAlong(border, passed[index], final.cores), strip, border).center;
  });
  return { ...final, titles };
}

/**
 * By cluster index: where edges pass the side that its title is on. A row's index stands for the row
 * itself, and that plus a half for the gap below it.
 */
function findPassedSides({ graph, rows, strands, flats }: Grid): Set<number>[] {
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
function openingsAlong(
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

/** Where each cluster's title goes, so that no edge crosses it. */

import { boundsOf } from "../../../core/math/geometry.ts";
import type { Cluster } from "../graph.ts";
import { type Grid, isSide, type Slot } from "../grid/grid.ts";
import type { TitleStrip } from "../grid/strips.ts";

/** A slot whose edges pass a cluster's top or bottom, and how far they spread from its centre. */
export interface Entry {
  readonly slot: Slot;
  readonly left: number;
  readonly right: number;
  /** Where the edges come from. */
  readonly sources: readonly Slot[];
}

/** From left to right. An edge that ends at the cluster's own border does not pass it. */
export function entriesOf(grid: Grid, cluster: Cluster, border: "top" | "bottom"): Entry[] {
  const heading = border === "top" ? 1 : -1;
  const entries: Entry[] = [];
  for (const slot of slotsIn(grid, cluster, border)) {
    const ends = slot.ends.filter((end) => end.heading === heading && end.next.row !== slot.row);
    if (slot.kind === "bend") entries.push({ slot, left: 0, right: 0, sources: [] });
    if (ends.length === 0 || (slot.kind === "anchor" && slot.cluster === cluster)) continue;
    const spread = Math.min(3 * (ends.length - 1), slot.obstacles[0]?.box.right ?? 0);
    const offsets = ends.flatMap(({ lead }) => lead.at(-1)?.x ?? [-spread, spread]);
    const { left, right } = boundsOf(offsets.map((x) => ({ x, y: 0 })));
    entries.push({ slot, left, right, sources: ends.map(({ next }) => next) });
  }
  return entries;
}

function slotsIn({ spans, graph }: Grid, cluster: Cluster, border: "top" | "bottom"): Slot[] {
  const { slots } = spans[cluster.index][border === "top" ? 0 : 1];
  const isOwnSide = (slot: Slot): boolean => isSide(slot) && slot.cluster === cluster;
  graph.problem.sizing.context.meter.spend(5 * slots.length);
  return slots.slice(slots.findIndex(isOwnSide) + 1, slots.findLastIndex(isOwnSide));
}

/** A stretch of a border that no edge passes. */
export interface Opening {
  readonly low: number;
  readonly high: number;
  /** How many edges would have to go round a title here. */
  readonly detours?: number;
}

/** A title would rather be this many points off its place than make an edge go round it. */
const DETOUR = 12;

/**
 * The index of the opening that lets a title be nearest to where it would rather be, or else of the
 * widest. Also gives the centre of the title there.
 */
export function chooseOpening(
  openings: readonly Opening[],
  { length, share }: TitleStrip,
  { low, high }: Opening,
): { index: number; center: number; lack: number } {
  const wanted = low + length / 2 + share * (high - low - length);
  const choices = openings.map(({ low, high, detours = 0 }, index) => ({
    index,
    detours,
    center: Math.max(low + length / 2, Math.min(high - length / 2, wanted)),
    lack: Math.max(length - (high - low), 0),
  }));
  const badness = ({ center, lack, detours }: typeof choices[number]): number =>
    DETOUR * detours + (lack > 1 ? 1e6 + lack : Math.abs(center - wanted));
  return choices.reduce((best, choice) => badness(choice) < badness(best) - 1 ? choice : best);
}

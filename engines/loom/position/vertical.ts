/** The y coordinates: how tall each row and cluster is, and how far apart the rows are. */

import type { Reach } from "../../layered/position/heights.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { Cluster } from "../graph.ts";
import { STUB } from "../grid/ends.ts";
import { tagLevel } from "../grid/flats.ts";
import type { Grid, Row } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import { heldSteps } from "../steady/rows.ts";
import type { Band } from "./places.ts";
import { fitSideTitles, type Stack } from "./side_titles.ts";
import type { Opening } from "./titles.ts";

export interface Vertical {
  readonly bands: readonly Band[];
  /** By cluster index: its bottom and its top. */
  readonly borders: readonly Opening[];
  /** By cluster index: the centre of a title that lies along its left or right. */
  readonly titles: readonly (number | undefined)[];
}

/** The least gap between two rows, borders of clusters and all. */
const LEAST_GAP = 16;
/** A gap grows by this share of its edges' longest run along it, up to a few times its size. */
const GAP_PER_RUN = 1 / 16;
const MOST_GROWTH = 2;

/** @param clearances By row index: the least distance from its band to the next. */
export function placeVertically(
  grid: Grid,
  x: Float64Array,
  clearances: readonly number[],
): Vertical {
  const rows = measureRows(grid);
  const gaps = measureGaps(grid, x);
  const stack = (extra: readonly (Reach | undefined)[]): Stack => {
    const reaches = measureClusters(grid, rows, extra);
    const bands = stackRows(grid, rows, reaches, gaps, clearances);
    const borders = grid.spans.map(([first, last], index) => ({
      low: bands[last.index].y - reaches[index].below,
      high: bands[first.index].y + reaches[index].above,
    }));
    const cores = bands.map(({ y }, index) => ({
      y,
      top: y + Math.max(rows.slots[index].above, rows.arches[index].above),
      bottom: y - Math.max(rows.slots[index].below, rows.arches[index].below),
    }));
    return { bands, borders, cores };
  };
  const hasSideTitles = grid.sideways && grid.graph.clusters.some(({ title }) => title);
  return hasSideTitles ? fitSideTitles(grid, stack) : { ...stack([]), titles: [] };
}

interface RowHeights {
  /** By row index: its slots' reach, and that with its arches. */
  readonly slots: readonly Reach[];
  readonly arches: readonly Reach[];
}

function measureRows({ rows, flats }: Grid): RowHeights {
  const slots = rows.map(({ slots }) => ({
    above: slots.reduce((most, { room }) => Math.max(most, room.top), 0),
    below: slots.reduce((most, { room }) => Math.max(most, -room.bottom), 0),
  }));
  const arches = rows.map(() => ({ above: 0, below: 0 }));
  for (const flat of flats) {
    const reach = arches[flat.left.slot.row.index];
    const halfTag = (flat.tag?.size.height ?? 0) / 2;
    reach.above = Math.max(reach.above, flat.level, tagLevel(flat) + halfTag);
    reach.below = Math.max(reach.below, -flat.level, halfTag - tagLevel(flat));
  }
  return { slots, arches };
}

/** Below a row: what the labels and the settings need, and what makes flat edges steeper. */
interface Gap {
  readonly needed: number;
  readonly wanted: number;
}

/** By row index. */
function measureGaps(grid: Grid, x: Float64Array): Gap[] {
  const { rows, strands, sideways, graph: { problem } } = grid;
  const runs = rows.map(() => 0);
  const endLabels = rows.map(() => ({ above: 0, below: 0 }));
  for (const { slots, upper, lower, edge } of strands) {
    for (let at = 1; at < slots.length; at++) {
      const { id, row: { index } } = slots[at - 1];
      runs[index] = Math.max(runs[index], Math.abs(x[slots[at].id] - x[id]));
    }
    for (const { slot, next, heading, lead } of [upper, lower]) {
      const label = slot.node === edge.tail ? edge.drawn.tailLabel : edge.drawn.headLabel;
      const height = label && !next.tag
        ? labelSize(label, sideways).height + 6
        : lead.length > 1
        ? STUB
        : 0;
      const [reach, side] = heading > 0
        ? [endLabels[slot.row.index - 1], "below"] as const
        : [endLabels[slot.row.index], "above"] as const;
      reach[side] = Math.max(reach[side], height);
    }
  }
  return rows.map(({ holdsLabels, index }) => {
    const isHalf = holdsLabels || rows.at(index + 1)?.holdsLabels;
    const usual = problem.separation.ranks / (isHalf ? 2 : 1);
    const { above, below } = endLabels[index];
    const forRuns = grid.manner.isSquare
      ? 0
      : Math.min(GAP_PER_RUN * runs[index], MOST_GROWTH * problem.separation.ranks);
    const needed = Math.max(usual, above + below + 4);
    return { needed, wanted: Math.max(needed, forRuns) };
  });
}

/** By cluster index. */
function measureClusters(
  grid: Grid,
  { arches }: RowHeights,
  extra: readonly (Reach | undefined)[],
): Reach[] {
  const { spans, graph: { clusters, problem } } = grid;
  const reaches = spans.map(([first, last]) => (
    { above: arches[first.index].above, below: arches[last.index].below }
  ));
  const hold = (cluster: Cluster, first: Row, last: Row, above: number, below: number): void => {
    const reach = reaches[cluster.index];
    if (first === spans[cluster.index][0]) reach.above = Math.max(reach.above, above);
    if (last === spans[cluster.index][1]) reach.below = Math.max(reach.below, below);
  };
  for (const row of grid.rows) {
    for (const { cluster, room } of row.slots) hold(cluster, row, row, room.top, -room.bottom);
  }
  for (const cluster of clusters.slice(1).reverse()) {
    const reach = reaches[cluster.index];
    const strip = stripOf(cluster, problem.sizing.rankDirection);
    const { margin } = cluster.group.settings;
    reach.above += margin + (extra[cluster.index]?.above ?? 0) +
      (strip?.border === "top" ? strip.depth : 0);
    reach.below += margin + (extra[cluster.index]?.below ?? 0) +
      (strip?.border === "bottom" ? strip.depth : 0);
    hold(cluster.parent!, ...spans[cluster.index], reach.above, reach.below);
  }
  return reaches;
}

function stackRows(
  { rows, spans, graph }: Grid,
  { slots, arches }: RowHeights,
  clusters: readonly Reach[],
  gaps: readonly Gap[],
  clearances: readonly number[],
): Band[] {
  const { separation } = graph.problem;
  const whole = rows.map(({ index }) => ({
    above: Math.max(slots[index].above, arches[index].above),
    below: Math.max(slots[index].below, arches[index].below),
  }));
  spans.forEach(([first, last], index) => {
    whole[first.index].above = Math.max(whole[first.index].above, clusters[index].above);
    whole[last.index].below = Math.max(whole[last.index].below, clusters[index].below);
  });
  const stepsFor = (kind: keyof Gap): number[] => {
    const steps = rows.slice(1).map(({ index }) => {
      const gap = gaps[index - 1][kind];
      const least = Math.min(gap, Math.max(LEAST_GAP, gap - separation.ranks / 2));
      return Math.max(
        slots[index - 1].below + gap + slots[index].above,
        whole[index - 1].below + Math.max(least, clearances[index - 1] ?? 0) + whole[index].above,
      );
    });
    if (separation.equalRanks) equalize(steps, rows);
    return steps;
  };
  const wanted = stepsFor("wanted");
  const steps = graph.past
    ? heldSteps(graph.past, graph.problem, rows, stepsFor("needed"), wanted)
    : wanted;
  let y = 0;
  return whole.map(({ above, below }, index) => {
    y -= steps[index - 1] ?? 0;
    return { y, top: y + above, bottom: y - below };
  });
}

/** Makes the distance from each rank to the next the same. */
function equalize(steps: number[], rows: readonly Row[]): void {
  const groups: number[][] = [];
  for (const { index, holdsLabels } of rows.slice(0, -1)) {
    if (holdsLabels) groups[groups.length - 1].push(index);
    else groups.push([index]);
  }
  const lengths = groups.map((group) => group.reduce((sum, index) => sum + steps[index], 0));
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  groups.forEach((group, at) => {
    for (const index of group) steps[index] += (longest - lengths[at]) / group.length;
  });
}

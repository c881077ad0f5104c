/**
 * Generates the constraints that keep boxes apart along one axis, by a sweep along the other.
 * Matches Graphviz's `generateXConstraints` and `generateYConstraints`.
 */

import { type Box, box } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { introsort } from "./introsort.ts";
import type { SeparationConstraint, SeparationProblem } from "./solver.ts";

interface Item {
  readonly index: number;
  readonly box: Box;
  readonly center: number;
  /** Of two items with the same centre, the lower number comes first. */
  readonly tieBreaker: number;
  /** With `leavesShorterMoves`, the open items that this one must stay clear of. */
  readonly neighbors: Set<Item>;
}

export interface SweptProblem extends SeparationProblem {
  /** The indices of the boxes, in the order in which the sweep passed their ends. */
  readonly closed: readonly number[];
}

/** The size of glibc's cache of freed blocks, which it reuses first, newest first. */
const CACHED_RECORDS = 7;

/**
 * The problem of placing the boxes' centres along x.
 *
 * @param leavesShorterMoves Whether to leave alone the overlaps that a shorter vertical move would
 * remove.
 */
export function horizontalProblem(
  boxes: readonly Box[],
  leavesShorterMoves: boolean,
  meter: Meter,
): SweptProblem {
  return sweep(boxes, leavesShorterMoves, (index) => index, meter);
}

/**
 * The problem of placing the boxes' centres along y, so that no overlap is left.
 *
 * @param after The previous sweep. Graphviz breaks ties by memory address, and its first few
 * records here reuse the addresses that the previous sweep freed.
 */
export function verticalProblem(
  boxes: readonly Box[],
  meter: Meter,
  after?: SweptProblem,
): SweptProblem {
  const reused = after?.closed.slice(0, CACHED_RECORDS).reverse() ?? [];
  const turned = boxes.map(({ left, bottom, right, top }) => box(bottom, left, top, right));
  return sweep(turned, false, (index) => reused[index] ?? boxes.length + index, meter);
}

function sweep(
  boxes: readonly Box[],
  leavesShorterMoves: boolean,
  tieBreaker: (index: number) => number,
  meter: Meter,
): SweptProblem {
  const items = boxes.map((box, index): Item => {
    const center = middle(box.left, box.right);
    return { index, box, center, tieBreaker: tieBreaker(index), neighbors: new Set() };
  });
  const events = items.flatMap((item) => [
    { item, opens: true, at: item.box.bottom },
    { item, opens: false, at: item.box.top },
  ]);
  introsort(events, (a, b) => a.item === b.item ? a.opens && !b.opens : a.at < b.at);

  const separations: SeparationConstraint[] = [];
  const line: Item[] = [];
  const closed: number[] = [];
  const seen = new Set<Item>();
  for (const { item } of events) {
    meter.spend(line.length);
    if (!seen.has(item)) {
      seen.add(item);
      const place = line.findLastIndex((other) => compare(other, item) < 0) + 1;
      line.splice(place, 0, item);
      if (leavesShorterMoves) {
        findNeighbors(line, place, -1);
        findNeighbors(line, place, 1);
      }
      continue;
    }
    const place = line.indexOf(item);
    const beside = leavesShorterMoves
      ? [...item.neighbors].sort(compare)
      : [line[place - 1], line[place + 1]];
    for (const other of beside) {
      if (!other) continue;
      const [left, right] = compare(other, item) < 0 ? [other, item] : [item, other];
      const gap = (width(item.box) + width(other.box)) / 2;
      separations.push({ left: left.index, right: right.index, gap });
      other.neighbors.delete(item);
    }
    line.splice(place, 1);
    closed.push(item.index);
  }
  return { desired: items.map(({ center }) => center), separations, closed };
}

function compare(a: Item, b: Item): number {
  return a.center - b.center || a.tieBreaker - b.tieBreaker;
}

/** Records an item's neighbours on one side, up to the first that it does not overlap. */
function findNeighbors(line: readonly Item[], place: number, direction: number): void {
  const item = line[place];
  const { left, bottom, right, top } = item.box;
  for (let at = place + direction; at >= 0 && at < line.length; at += direction) {
    const { box, neighbors } = line[at];
    const sideways = depth(box.left, box.right, left, right);
    if (sideways > depth(box.bottom, box.top, bottom, top)) continue;
    neighbors.add(item);
    item.neighbors.add(line[at]);
    if (sideways <= 0) return;
  }
}

/** How far two intervals must move to stop overlapping, keeping the order of their middles. */
function depth(lowA: number, highA: number, lowB: number, highB: number): number {
  return Math.max(middle(lowA, highA) <= middle(lowB, highB) ? highA - lowB : highB - lowA, 0);
}

function middle(low: number, high: number): number {
  return low + (high - low) / 2;
}

function width({ left, right }: Box): number {
  return right - left;
}

/** Splits a route into straight segments, and tells which of two in a channel should come first. */

import type { Channel } from "./channels.ts";
import type { Maze, Step } from "./maze.ts";

/**
 * Tracks are counted from the left of a column and from the top of a row. At each end, a segment
 * turns towards the later tracks (1) or the earlier ones (-1), or meets its node (0).
 */
export type Turn = -1 | 0 | 1;

export interface Segment {
  readonly channel: Channel;
  /** Where it starts and ends along the channel: the `low` of the channels that cross there. */
  readonly start: number;
  readonly end: number;
  readonly startTurn: Turn;
  readonly endTurn: Turn;
  /** Its neighbours in the route, towards the tail and towards the head. */
  previous: Segment | undefined;
  next: Segment | undefined;
  /** The segments of the channel that must lie on later tracks, in the order of adding. */
  readonly later: Set<Segment>;
  /** The coordinate of its track. */
  position: number;
}

export function toSegments(steps: readonly Step[], { rowOf, columnOf }: Maze): Segment[] {
  const segments: Segment[] = [];
  const turnTowards = (heading: number): Turn => heading & 1 ? 1 : -1;
  let origin = steps[0].cell;
  let originTurn: Turn = 0;
  const finishAt = (cell: number, heading: number, turn: Turn): void => {
    const [along, across] = heading >> 1 ? [rowOf, columnOf] : [columnOf, rowOf];
    const from = across[origin].low;
    const to = across[cell].low;
    const segment: Segment = {
      channel: along[cell],
      start: Math.min(from, to),
      end: Math.max(from, to),
      // As in Graphviz, a segment within one cell runs backwards, whatever its heading.
      startTurn: from < to ? originTurn : turn,
      endTurn: from < to ? turn : originTurn,
      previous: segments.at(-1),
      next: undefined,
      later: new Set(),
      position: 0,
    };
    if (segment.previous) segment.previous.next = segment;
    segments.push(segment);
    origin = cell;
    originTurn = turnTowards(heading ^ 1);
  };
  for (const { cell, entering, leaving } of steps) {
    if (entering !== leaving) finishAt(cell, entering, turnTowards(leaving));
  }
  const { cell, leaving } = steps.at(-1)!;
  finishAt(cell, leaving, 0);
  return segments;
}

/** Whether two segments start, end and turn alike. */
export function areParallel(a: Segment, b: Segment): boolean {
  return a.start === b.start && a.end === b.end &&
    a.startTurn === b.startTurn && a.endTurn === b.endTurn;
}

/**
 * 1 if `a` must have an earlier track than `b` for them not to cross, -1 if a later one, and 0 if
 * it makes no difference. Matches Graphviz's `seg_cmp`, also where that is not symmetric.
 */
export function precedence(a: Segment, b: Segment): number {
  if (a.end < b.start || a.start > b.end) return 0;
  if (a.start === b.start) return precedenceFromSameStart(a, b);
  if (a.end === b.start) return a.endTurn === b.startTurn ? 0 : a.endTurn < 0 ? 1 : -1;
  if (a.start === b.end) return a.startTurn === b.endTurn ? 0 : a.startTurn < 0 ? 1 : -1;
  return a.start < b.start ? precedenceOfOuter(a, b) : -precedenceOfOuter(b, a);
}

/** `inner` starts within `outer`, and avoids a crossing on the side that it turns to there. */
function precedenceOfOuter(outer: Segment, inner: Segment): number {
  const side = inner.startTurn;
  if (outer.end < inner.end) return outer.endTurn === -side ? side : 0;
  if (outer.end > inner.end) return inner.endTurn === side ? side : 0;
  if (side < 0) return outer.endTurn < inner.endTurn ? 0 : -1;
  return inner.endTurn < outer.endTurn ? 0 : 1;
}

function precedenceFromSameStart(a: Segment, b: Segment): number {
  if (a.end < b.end) return b.startTurn < a.startTurn ? 0 : a.endTurn > 0 ? -1 : 1;
  if (a.end > b.end) return a.startTurn < b.startTurn ? 0 : b.endTurn < 0 ? -1 : 1;
  return Math.sign(Math.sign(b.startTurn - a.startTurn) + Math.sign(b.endTurn - a.endTurn));
}

/** Orders the tracks of two routes that run together, by the directions in which they diverge. */

import type { Channel } from "./channels.ts";
import { areParallel, precedence, type Segment } from "./segments.ts";

type Way = "previous" | "next";
type Pair = readonly [Segment, Segment];

/** What two routes share beyond a pair of parallel segments, in one direction. */
interface Stretch {
  /** That pair, and the parallel pairs that follow it. */
  readonly pairs: readonly Pair[];
  /** The first pair that is not parallel, or nothing if a route ends first. */
  readonly parting: Pair | undefined;
  /** The {@link precedence} of the first pair that avoids a crossing where they part. */
  readonly order: number;
}

/**
 * Gives two parallel segments an order, and keeps that order for as long as their routes run
 * together. Returns the channels of the segments involved.
 */
export function orderParallel(a: Segment, b: Segment): Channel[] {
  const sameDirection = a.previous?.channel.low === b.previous?.channel.low;
  const behind = follow(a, b, "previous", sameDirection ? "previous" : "next");
  const ahead = follow(a, b, "next", sameDirection ? "next" : "previous");
  const swapped = (behind.order || ahead.order) < 0;
  for (const { pairs } of [behind, ahead]) {
    keepOrder(swapped ? pairs.map(([first, second]) => [second, first]) : pairs);
  }
  const concerned = [...behind.pairs, ...ahead.pairs];
  if (behind.order * ahead.order < 0) {
    // The two ends need opposite orders, so the routes must cross. They do so at the end ahead.
    const [first, second] = ahead.parting!;
    first.later.delete(second);
    second.later.delete(first);
    concerned.push([first, second]);
  }
  return concerned.map(([{ channel }]) => channel);
}

function follow(a: Segment, b: Segment, wayOfA: Way, wayOfB: Way): Stretch {
  const pairs: Pair[] = [[a, b]];
  let sign = 1;
  for (let first = a[wayOfA], second = b[wayOfB]; first && second;) {
    if (corner(first, pairs.at(-1)![0]).mirrors) sign = -sign;
    if (!areParallel(first, second)) {
      return { pairs, parting: [first, second], order: sign * precedence(first, second) };
    }
    pairs.push([first, second]);
    first = first[wayOfA];
    second = second[wayOfB];
  }
  return { pairs, parting: undefined, order: 0 };
}

/** Puts the first pair in the order given, and carries that around each corner. */
function keepOrder(pairs: readonly Pair[]): void {
  let [first, second] = pairs[0];
  first.later.add(second);
  for (const pair of pairs.slice(1)) {
    const inOrder = first.later.has(second) === corner(first, pair[0]).preserves;
    [first, second] = pair;
    if (inOrder) first.later.add(second);
    else second.later.add(first);
  }
}

/**
 * Whether the order of tracks is reversed or kept around a corner. The two are opposites, except
 * where Graphviz looks at the wrong end of a segment within one cell and finds no turn there.
 */
function corner(from: Segment, to: Segment): { mirrors: boolean; preserves: boolean } {
  const atStart = to.channel.low === from.start;
  const turn = atStart ? from.startTurn : from.endTurn;
  return atStart === from.channel.vertical
    ? { mirrors: turn > 0, preserves: turn < 0 }
    : { mirrors: turn < 0, preserves: turn >= 0 };
}

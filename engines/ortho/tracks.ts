/** Spreads the segments of each channel over tracks, in an order that avoids crossings. */

import { round } from "../../math/rounding.ts";
import type { Meter } from "../../model/meter.ts";
import { depthFirst } from "../../model/traversal.ts";
import type { Channel } from "./channels.ts";
import { orderParallel } from "./parallel.ts";
import { areParallel, precedence, type Segment } from "./segments.ts";

/**
 * Sets every segment's `position`.
 *
 * @param channels In the order in which they decide between parallel routes.
 */
export function assignTracks(
  segments: readonly Segment[],
  channels: readonly Channel[],
  meter: Meter,
): void {
  const members = new Map(channels.map((channel): [Channel, Segment[]] => [channel, []]));
  for (const segment of segments) members.get(segment.channel)!.push(segment);
  const forEachPair = (visit: (a: Segment, b: Segment) => void): void => {
    for (const group of members.values()) {
      for (let i = 0; i < group.length; i++) {
        meter.spend(group.length - i);
        for (let j = i + 1; j < group.length; j++) visit(group[i], group[j]);
      }
    }
  };

  forEachPair((a, b) => {
    const order = precedence(a, b);
    if (order > 0) a.later.add(b);
    else if (order < 0) b.later.add(a);
  });
  forEachPair((a, b) => {
    if (areParallel(a, b) && !a.later.has(b) && !b.later.has(a)) orderParallel(a, b);
  });
  for (const [{ vertical, low, high }, group] of members) {
    sortTopologically(group).forEach((segment, index) => {
      const share = (index + 1) / (group.length + 1);
      segment.position = vertical
        ? low + share * (high - low)
        : round(low + (1 - share) * (high - low));
    });
  }
}

/** Where the wishes form a cycle, the one that closes it is ignored. */
function sortTopologically(segments: readonly Segment[]): Segment[] {
  const unseen = new Set(segments);
  const later = new Map(segments.map((segment) => [segment, [...segment.later]]));
  const finished: Segment[] = [];
  for (const first of unseen) {
    unseen.delete(first);
    depthFirst<Segment, Segment>(
      first,
      (segment) => later.get(segment)!,
      (segment) => unseen.delete(segment) ? segment : undefined,
      (segment) => finished.push(segment),
    );
  }
  return finished.reverse();
}

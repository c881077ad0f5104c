/**
 * Spreads the segments of each channel over tracks, in an order that avoids crossings. Matches
 * Graphviz's `assignTracks`.
 */

import { round } from "../../../core/math/rounding.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { depthFirst } from "../../../core/model/traversal.ts";
import { groupBy } from "../structures/grouping.ts";
import { walkChannels } from "./channel_walk.ts";
import type { Channel } from "./channels.ts";
import type { Maze } from "./maze.ts";
import { orderParallel } from "./parallel.ts";
import { areParallel, precedence, type Segment } from "./segments.ts";

/** Sets every segment's `position`. */
export function assignTracks(segments: readonly Segment[], maze: Maze, meter: Meter): void {
  const members = groupBy(segments, ({ channel }) => channel);
  const forEachPair = (channel: Channel, visit: (a: Segment, b: Segment) => void): void => {
    members.get(channel)?.forEach((a, index, group) => {
      meter.spend(group.length - index);
      for (let other = index + 1; other < group.length; other++) visit(a, group[other]);
    });
  };

  for (const channel of members.keys()) forEachPair(channel, avoidCrossing);
  for (const channels of [maze.rows, maze.columns]) {
    walkChannels(channels, (channel) => {
      const concerned: Channel[][] = [];
      forEachPair(channel, (a, b) => {
        const isOpen = areParallel(a, b) && !a.later.has(b) && !b.later.has(a);
        if (isOpen) concerned.push(orderParallel(a, b));
      });
      return concerned.flat();
    });
  }
  for (const [{ vertical, low, high }, group] of members) {
    sortTopologically(group).forEach((segment, index) => {
      const share = (index + 1) / (group.length + 1);
      segment.position = vertical
        ? low + share * (high - low)
        : round(low + (1 - share) * (high - low));
    });
  }
}

function avoidCrossing(a: Segment, b: Segment): void {
  const order = precedence(a, b);
  if (order > 0) a.later.add(b);
  else if (order < 0) b.later.add(a);
}

/** Orders segments by their `later` sets. A constraint that closes a cycle is ignored. */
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

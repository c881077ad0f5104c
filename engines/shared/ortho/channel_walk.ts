/**
 * The channels in which Graphviz orders parallel segments, which is not all of them. It flattens a
 * splay tree of channels into a list, and follows that list while its look-ups splay the tree
 * again, so that it may jump ahead. Which edges cross depends on it.
 */

import { NO_NODE, SplayTree } from "../structures/splay_tree.ts";
import type { Channel } from "./channels.ts";

/**
 * @param channels All rows or all columns, in order.
 * @param visit Answers with the channels that it looked up.
 */
export function walkChannels(
  channels: readonly Channel[],
  visit: (channel: Channel) => readonly Channel[],
): void {
  if (channels.length === 0) return;
  const lines: Channel[][] = [];
  const places = new Map<Channel, readonly [line: number, rank: number]>();
  for (const channel of channels) {
    if (lines.at(-1)?.[0].low !== channel.low) lines.push([]);
    const line = lines[lines.length - 1];
    places.set(channel, [lines.length - 1, line.length]);
    line.push(channel);
  }
  const outer = SplayTree.chain(lines.length);
  for (let line = 0; line !== NO_NODE; line = outer.rightOf(line)) {
    const inner = SplayTree.chain(lines[line].length);
    for (let rank = 0; rank !== NO_NODE; rank = inner.rightOf(rank)) {
      for (const found of visit(lines[line][rank])) {
        const place = places.get(found);
        if (place) outer.splay(place[0]);
        if (place?.[0] === line) inner.splay(place[1]);
      }
    }
  }
}

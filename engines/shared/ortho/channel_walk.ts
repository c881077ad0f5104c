/**
 * Visits channels in the order in which Graphviz's `add_p_edges` does, accidents included. That
 * flattens a splay tree of channels into a list, and follows the list while look-ups splay the tree
 * again, so it may skip channels. Which edges cross depends on this.
 */

import { NO_NODE, SplayTree } from "../structures/splay_tree.ts";
import type { Channel } from "./channels.ts";

/**
 * @param channels All rows or all columns, in order.
 * @param visit Returns the channels that it looked up.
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

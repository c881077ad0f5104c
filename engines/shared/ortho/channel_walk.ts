/**
 * The channels in which Graphviz orders parallel segments, which is not all of them. It flattens a
 * splay tree of channels into a list, and follows that list while its look-ups splay the tree
 * again, so that it may jump ahead. Which edges cross depends on it.
 */

import type { Channel } from "./channels.ts";

const NONE = -1;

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
    places.set(channel, [lines.length - 1, lines.at(-1)!.push(channel) - 1]);
  }
  const outer = new SplayTree(lines.length);
  for (let line = 0; line !== NONE; line = outer.rightOf(line)) {
    const inner = new SplayTree(lines[line].length);
    for (let rank = 0; rank !== NONE; rank = inner.rightOf(rank)) {
      for (const found of visit(lines[line][rank])) {
        const place = places.get(found);
        if (place) outer.splay(place[0]);
        if (place?.[0] === line) inner.splay(place[1]);
      }
    }
  }
}

/** Holds the numbers below `size`, at first as a chain of right children. */
class SplayTree {
  /** By `2 * key + side`, where side 1 is the right. The key `size` gathers the split-off trees. */
  readonly #children: Int32Array;
  #root = 0;

  constructor(readonly size: number) {
    this.#children = new Int32Array(2 * size + 2).fill(NONE);
    for (let key = 1; key < size; key++) this.#children[2 * key - 1] = key;
  }

  rightOf(key: number): number {
    return this.#children[2 * key + 1];
  }

  /** Top-down, two levels at a time (Sleator and Tarjan, 1985). */
  splay(key: number): void {
    const children = this.#children;
    const sideOf = (node: number): number => key > node ? 1 : 0;
    /** The open slots of the trees of greater keys and of lesser keys. */
    const slots = [2 * this.size, 2 * this.size + 1];
    const splitOff = (node: number): number => {
      const side = sideOf(node);
      children[slots[side]] = node;
      slots[side] = 2 * node + side;
      return children[slots[side]];
    };
    for (let node = this.#root; node !== key;) {
      const side = sideOf(node);
      const child = children[2 * node + side];
      if (child !== key && sideOf(child) === side) {
        children[2 * node + side] = children[2 * child + 1 - side];
        children[2 * child + 1 - side] = node;
      } else splitOff(node);
      node = child === key ? key : splitOff(child);
    }
    for (const side of [0, 1]) {
      children[slots[1 - side]] = children[2 * key + side];
      children[2 * key + side] = children[2 * this.size + 1 - side];
    }
    this.#root = key;
  }
}

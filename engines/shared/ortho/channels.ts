/**
 * Cuts the free space between boxes into channels, by extending the boxes' sides until they meet
 * another box. Graphviz finds the same rectangles with Seidel's randomised trapezoidation.
 *
 *     ┌───────────────────┐
 *     ├──┬───┬────────────┤
 *     │  │ a ├───┬───┬────┤    the rows around a and b
 *     ├──┴───┴───┤ b │    │
 *     ├──────────┴───┴────┤
 *     └───────────────────┘
 */

import type { Box } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";

/** Coordinates that are no further apart than this count as one. */
export const SAME_COORDINATE = 1e-7;

/** In place of an obstacle's index, for a channel that ends at the frame. */
export const FRAME = -1;

/** A row or a column of free space, in which segments run side by side. */
export interface Channel {
  readonly vertical: boolean;
  /** Its extent across the segments: a row's bottom and top, or a column's left and right. */
  readonly low: number;
  high: number;
  /** Its extent along them. */
  readonly start: number;
  readonly end: number;
  /** The obstacles at its ends, by index. */
  readonly startWall: number;
  readonly endWall: number;
}

/** An obstacle, with its extents named as a channel's are. */
interface Wall {
  readonly index: number;
  readonly low: number;
  readonly high: number;
  readonly start: number;
  readonly end: number;
}

/** The rows or the columns, sorted by `low` and then by `start`. */
export function findChannels(
  obstacles: readonly Box[],
  frame: Box,
  vertical: boolean,
  meter: Meter,
): Channel[] {
  const toWall = ({ left, bottom, right, top }: Box, index: number): Wall =>
    vertical
      ? { index, low: left, high: right, start: bottom, end: top }
      : { index, low: bottom, high: top, start: left, end: right };
  const outer = toWall(frame, FRAME);
  const farSide = { ...outer, start: outer.end };
  const waiting = obstacles.map(toWall).sort((a, b) => b.low - a.low);
  const channels: Channel[] = [];
  let walls = [farSide];
  /** The channels that the sweep line crosses, by the index of the wall that they start at. */
  let open = new Map<number, Channel>();

  for (let level = outer.low; level < outer.high - SAME_COORDINATE;) {
    walls = walls.filter(({ high }) => high > level + SAME_COORDINATE);
    while (waiting.length > 0 && waiting.at(-1)!.low <= level + SAME_COORDINATE) {
      walls.push(waiting.pop()!);
    }
    walls.sort((a, b) => a.start - b.start);
    meter.spend(walls.length);
    const high = walls.reduce((y, wall) => Math.min(y, wall.high), waiting.at(-1)?.low ?? Infinity);

    const continued = open;
    open = new Map();
    let { start, index: startWall } = outer;
    for (const wall of walls) {
      if (wall.start > start + SAME_COORDINATE) {
        let channel = continued.get(startWall);
        if (channel?.endWall !== wall.index) {
          const { start: end, index: endWall } = wall;
          channel = { vertical, low: level, high, start, end, startWall, endWall };
          channels.push(channel);
        }
        channel.high = high;
        open.set(startWall, channel);
      }
      if (wall.end > start) {
        start = wall.end;
        startWall = wall.index;
      }
    }
    level = high;
  }
  return channels;
}

/**
 * The cells in which rows cross columns, and what it costs to pass through them. Matches Graphviz's
 * `mkMaze`.
 */

import { type Box, growToBox, padded } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { type Channel, findChannels, FRAME, SAME_COORDINATE } from "./channels.ts";

/** `heading ^ 1` is the opposite heading, and `heading >> 1` the axis. */
export const Heading = { north: 0, south: 1, west: 2, east: 3 } as const;

/** A route's way through one cell. It bends there if the headings differ. */
export interface Step {
  readonly cell: number;
  readonly entering: number;
  readonly leaving: number;
}

/** The index of a cell's cost of bending. Indices 0 and 1 are for going straight on each axis. */
export const BEND = 2;

const MARGIN = 36;
const BEND_COST = 500;
/** The cost of a cell that is too narrow. It is also added each time that a cell fills up. */
export const PENALTY = 16384;

/** How many edges fit side by side. */
function capacity(breadth: number): number {
  return (breadth - 3) / 2;
}

function isNarrow(breadth: number): boolean {
  return capacity(breadth) < 2;
}

/** A *move* is a cell with a heading: `4 * cell + heading`. Obstacle `i` is cell number `~i`. */
export class Maze {
  readonly rows: readonly Channel[];
  readonly columns: readonly Channel[];
  /** By cell. */
  readonly rowOf: Channel[] = [];
  readonly columnOf: Channel[] = [];
  /** By move: the border that it leaves the cell through, or -1 at the frame. */
  readonly borders: Int32Array;
  /** By move: the cell beyond that border. */
  readonly neighbors: Int32Array;
  borderCount = 0;
  /** By obstacle: the moves into the cells around it; below, to the left, above, to the right. */
  readonly exits: readonly (readonly number[])[];
  /** By `3 * cell + way`, where a way is an axis or {@link BEND}. */
  readonly costs: Float64Array;
  readonly #loads: Int32Array;

  constructor(obstacles: readonly Box[], meter: Meter) {
    const frame = frameAround(obstacles);
    this.rows = findChannels(obstacles, frame, false, meter);
    this.columns = findChannels(obstacles, frame, true, meter);
    const cellsIn = this.#findCells(meter);
    const cellCount = this.rowOf.length;

    this.borders = new Int32Array(4 * cellCount).fill(-1);
    this.neighbors = new Int32Array(4 * cellCount);
    const exits = obstacles.map((): number[][] => [[], [], [], []]);
    for (const [channel, cells] of cellsIn) this.#connect(channel, cells, exits);
    this.exits = exits.map(([north, south, west, east]) => [...south, ...west, ...north, ...east]);

    this.costs = new Float64Array(3 * cellCount);
    this.#loads = new Int32Array(3 * cellCount);
    for (let cell = 0; cell < cellCount; cell++) this.#setCosts(cell, obstacles);
  }

  /** Counts a route against its cells' capacity. Full cells cost more for later routes. */
  occupy(route: readonly Step[]): void {
    let startsSegment = true;
    for (const { cell, entering, leaving } of route) {
      const bends = entering !== leaving;
      const room = [this.columnOf[cell], this.rowOf[cell]].map((c) => capacity(c.high - c.low));
      this.#load(3 * cell + BEND, Math.min(room[0], room[1]));
      // Graphviz counts the straight passage only in the first cell of each segment.
      for (let axis = 0; startsSegment && axis < 2; axis++) {
        if (bends || axis === entering >> 1) this.#load(3 * cell + axis, room[axis]);
      }
      startsSegment = bends;
    }
  }

  #load(way: number, room: number): void {
    if (++this.#loads[way] <= room) return;
    this.#loads[way] = 0;
    this.costs[way] += PENALTY;
  }

  /** Numbers the cells, and lists each channel's from its start to its end. */
  #findCells(meter: Meter): Map<Channel, number[]> {
    const { rows, columns } = this;
    const cellsIn = new Map([...rows, ...columns].map((channel) => [channel, [] as number[]]));
    for (const row of rows) {
      meter.spend(columns.length);
      for (const column of columns) {
        if (column.low >= row.end - SAME_COORDINATE) break;
        if (column.high <= row.start + SAME_COORDINATE) continue;
        if (column.start >= row.high - SAME_COORDINATE || column.end <= row.low + SAME_COORDINATE) {
          continue;
        }
        cellsIn.get(row)!.push(this.rowOf.length);
        cellsIn.get(column)!.push(this.rowOf.length);
        this.rowOf.push(row);
        this.columnOf.push(column);
      }
    }
    return cellsIn;
  }

  /** @param exits By obstacle, then by heading. */
  #connect(channel: Channel, cells: readonly number[], exits: number[][][]): void {
    if (cells.length === 0) return;
    const onward = channel.vertical ? Heading.north : Heading.east;
    const line = [~channel.startWall, ...cells, ~channel.endWall];
    const open = (from: number, heading: number, to: number): void => {
      if (from < 0) return void exits[~from][heading].push(4 * to + heading);
      this.borders[4 * from + heading] = this.borderCount;
      this.neighbors[4 * from + heading] = to;
    };
    const last = channel.endWall === FRAME ? cells.length - 1 : cells.length;
    for (let i = channel.startWall === FRAME ? 1 : 0; i <= last; i++) {
      open(line[i], onward, line[i + 1]);
      open(line[i + 1], onward ^ 1, line[i]);
      this.borderCount++;
    }
  }

  #setCosts(cell: number, obstacles: readonly Box[]): void {
    const column = this.columnOf[cell];
    const row = this.rowOf[cell];
    const width = column.high - column.low;
    const height = row.high - row.low;
    const tooThin = isCramped(column, obstacles);
    const tooFlat = isCramped(row, obstacles);
    this.costs[3 * cell] = tooThin ? PENALTY : height;
    this.costs[3 * cell + 1] = tooFlat ? PENALTY : width;
    this.costs[3 * cell + BEND] = tooThin || tooFlat ? PENALTY : (width + height) / 2 + BEND_COST;
  }
}

function frameAround(obstacles: readonly Box[]): Box {
  const all = { ...obstacles[0] };
  for (const obstacle of obstacles) growToBox(all, obstacle);
  return padded(all, MARGIN);
}

/** A narrow channel is avoided, unless it leads to a node that is itself narrow. */
function isCramped(channel: Channel, obstacles: readonly Box[]): boolean {
  const isNarrowWall = (wall: number): boolean => {
    if (wall === FRAME) return false;
    const { left, bottom, right, top } = obstacles[wall];
    return isNarrow(channel.vertical ? right - left : top - bottom);
  };
  return isNarrow(channel.high - channel.low) &&
    !isNarrowWall(channel.startWall) && !isNarrowWall(channel.endWall);
}

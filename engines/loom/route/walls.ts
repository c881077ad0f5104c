/** The gates that keep an edge off what stands on either side of its slots. */

import {
  boundsOf,
  type Box,
  box,
  boxCenter,
  growToBox,
  type Point,
  shiftedBox,
} from "../../../core/math/geometry.ts";
import { type Cluster, isWithin } from "../graph.ts";
import { isSide, type Obstacle, type Slot, type Strand } from "../grid/grid.ts";
import type { Band, Places } from "../position/places.ts";
import type { Gate } from "./taut.ts";

/** What an edge keeps from an obstacle, and how much more for each edge that passes between them. */
const CLEARANCE = 10;
const STACKING = 5;
/** The share of a gap between rows that the edges round one of them may take. */
const SHARE_OF_GAP = 0.45;

/** How many edges pass nearer to an obstacle than this one: along its side, over it and under it. */
interface Passing {
  beside: number;
  above: number;
  below: number;
}

export class Walls {
  readonly gates: Gate[] = [];
  readonly #places: Places;
  readonly #strand: Strand;
  /** The edge's ends, between which gates count. */
  readonly #start: Point;
  readonly #end: Point;
  /** The x of the slot whose row is being looked at, and how high and low gates may be there. */
  #x = 0;
  #ceiling = 0;
  #floor = 0;

  constructor(places: Places, strand: Strand, start: Point, end: Point) {
    this.#places = places;
    this.#strand = strand;
    this.#start = start;
    this.#end = end;
  }

  /**
   * @param x Where the edge is in the slot's row.
   * @param reach How far to the left and right the edge could ever want to go.
   * @param beside How many edges at the same node pass on its left, and on its right.
   */
  addRow(slot: Slot, x: number, reach: Box, beside: readonly [number, number]): void {
    const { bands } = this.#places;
    const { index } = slot.row;
    const { top, bottom } = bands[index];
    this.#x = x;
    this.#ceiling = top + SHARE_OF_GAP * ((bands[index - 1]?.bottom ?? top) - top);
    this.#floor = bottom - SHARE_OF_GAP * (bottom - (bands[index + 1]?.top ?? bottom));
    if (slot.kind === "node") this.#addOwn(slot);
    for (let { cluster } = slot; cluster.parent; cluster = cluster.parent) {
      const count = beside[boxCenter(this.#places.titles[cluster.index] ?? reach).x > x ? 1 : 0];
      this.#addTitle(cluster, bands[index], { beside: 0, above: count, below: count });
    }
    this.#walk(slot, -1, reach.left, beside[0]);
    this.#walk(slot, 1, reach.right, beside[1]);
  }

  /** A node's loops and labels are in the way of its edges. So is the node, for an edge in a lane. */
  #addOwn(slot: Slot): void {
    this.#obstaclesOf(slot).forEach((obstacle, index) => {
      const { box: area } = obstacle;
      if (index === 0 && this.#x >= area.left && this.#x <= area.right) return;
      // A lane keeps its own distance from the node, whatever that is.
      const passing = { beside: index === 0 ? slot.ends.length : 0, above: 0, below: 0 };
      this.#add(obstacle, boxCenter(area).x > this.#x ? 1 : -1, passing);
    });
  }

  /** Goes outwards from a slot until nothing further could be in the way. */
  #walk(from: Slot, side: -1 | 1, limit: number, beside: number): void {
    const { x, bands, grid } = this.#places;
    const { slots, index } = from.row;
    const band = bands[index];
    const passing = { beside: 0, above: beside, below: beside };
    // What is no taller than something nearer is hidden behind that.
    const hidden = boundsOf([]);
    const add = (obstacles: readonly Obstacle[]): void => {
      const showing = obstacles.filter(({ box }) =>
        box.top > hidden.top || box.bottom < hidden.bottom
      );
      for (const obstacle of showing) this.#add(obstacle, side, passing);
      for (const { box } of showing) {
        if (box.bottom <= band.y && box.top >= band.y) growToBox(hidden, box);
      }
    };
    for (let order = from.order + side; order > 0 && order < slots.length - 1; order += side) {
      const { id, kind, cluster, room, obstacles, ends } = slots[order];
      grid.graph.problem.sizing.context.meter.spend(10);
      if (kind !== "anchor" && side * (x[id] + (side > 0 ? room.left : room.right) - limit) > 0) {
        return;
      }
      if (kind === (side > 0 ? "left" : "right")) {
        if (this.#isForeign(cluster, from)) {
          const { left, right, top, bottom } = this.#places.boxes[cluster.index];
          const area = box(left, Math.max(bottom, band.bottom), right, Math.min(top, band.top));
          add([{ box: area, squareness: 1 }]);
          do order += side; while (slots[order].cluster !== cluster || !isSide(slots[order]));
        } else this.#addTitle(cluster, band, passing);
      }
      if (obstacles.length > 0) add(this.#obstaclesOf(slots[order]));
      if (hidden.top >= band.top && hidden.bottom <= band.bottom) return;

      const leaves = (heading: number): boolean =>
        kind === "bend" || ends.some((end) => end.heading === heading);
      const [upward, downward] = [leaves(1), leaves(-1)];
      passing.above += Number(upward);
      passing.below += Number(downward);
      passing.beside += Number(upward || downward);
    }
  }

  #obstaclesOf({ id, row, obstacles }: Slot): Obstacle[] {
    const center = { x: this.#places.x[id], y: this.#places.bands[row.index].y };
    return obstacles.map(({ box, squareness }) => ({ box: shiftedBox(box, center), squareness }));
  }

  #addTitle({ index }: Cluster, band: Band, passing: Passing): void {
    const title = this.#places.titles[index];
    if (!title || title.bottom >= band.top || title.top <= band.bottom) return;
    this.#add({ box: title, squareness: 1 }, boxCenter(title).x > this.#x ? 1 : -1, passing);
  }

  /** An edge stays out of a cluster unless it has an end in it. */
  #isForeign(cluster: Cluster, from: Slot): boolean {
    const { upper, lower } = this.#strand;
    const enters = ({ slot }: Strand["upper"]): boolean =>
      isWithin(slot.cluster, cluster) &&
      (slot.kind !== "anchor" || slot.cluster !== cluster || slot === from);
    return !enters(upper) && !enters(lower);
  }

  /** A gate at each corner of the obstacle's near side. */
  #add({ box: area, squareness }: Obstacle, side: number, { beside, above, below }: Passing): void {
    const { x, y } = boxCenter(area);
    const width = (area.right - area.left) / 2;
    const height = (area.top - area.bottom) / 2;
    const wall = x - side * (width + CLEARANCE + STACKING * beside);
    const shoulder = wall + side * (1 - squareness) * (width + CLEARANCE);
    const top = y + height + this.#lift(above, this.#ceiling - y - height);
    const bottom = y - height - this.#lift(below, y - height - this.#floor);
    this.#gate(top, shoulder, side);
    this.#gate(bottom, shoulder, side);
    if (squareness === 1) return;
    this.#gate(y + squareness * (top - y), wall, side);
    this.#gate(y + squareness * (bottom - y), wall, side);
  }

  /** Grows with the count of edges, but never beyond the room. */
  #lift(count: number, room: number): number {
    const wanted = CLEARANCE + STACKING * count;
    return room * wanted / Math.sqrt(room * room + wanted * wanted);
  }

  #gate(y: number, wall: number, side: number): void {
    if (y >= this.#start.y || y <= this.#end.y) return;
    this.gates.push(
      side > 0
        ? { y, left: -Infinity, right: Math.max(wall, this.#x) }
        : { y, left: Math.min(wall, this.#x), right: Infinity },
    );
  }
}

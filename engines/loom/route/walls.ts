/** The gates that keep an edge off what stands on either side of its slots. */

import { type Box, box, boxCenter, ORIGIN, type Point } from "../../../core/math/geometry.ts";
import { type Cluster, isWithin } from "../graph.ts";
import { isSide, type Obstacle, type Slot, type Strand } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Gate } from "./taut.ts";

/** What an edge keeps from an obstacle, and how much more for each edge that passes between them. */
const CLEARANCE = 10;
const STACKING = 5;
/** The share of a gap between rows that the edges round one of them may take. */
const SHARE_OF_GAP = 0.45;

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
    this.#walk(slot, -1, reach.left, beside[0]);
    this.#walk(slot, 1, reach.right, beside[1]);
  }

  /** A node's loops and labels are in the way of its edges. So is the node, for an edge in a lane. */
  #addOwn(slot: Slot): void {
    const center = this.#centerOf(slot);
    slot.obstacles.forEach((obstacle, index) => {
      const { left, right } = obstacle.box;
      const offset = this.#x - center.x;
      if (index === 0 && offset >= left && offset <= right) return;
      this.#add(obstacle, center, (left + right) / 2 > offset ? 1 : -1, index === 0 ? 99 : 0, 0);
    });
  }

  /** Goes outwards from a slot until nothing further could be in the way. */
  #walk(from: Slot, side: -1 | 1, limit: number, passing: number): void {
    const { x, boxes, titles, bands, grid } = this.#places;
    const { slots, index: row } = from.row;
    const band = bands[row];
    let [above, below, between] = [passing, passing, 0];
    for (let order = from.order + side; order > 0 && order < slots.length - 1; order += side) {
      const slot = slots[order];
      grid.graph.problem.sizing.context.meter.spend(10);
      if (isSide(slot)) {
        const { cluster } = slot;
        if (this.#isForeign(cluster, from)) {
          const { left, right, top, bottom } = boxes[cluster.index];
          const area = box(left, Math.max(bottom, band.bottom), right, Math.min(top, band.top));
          this.#add({ box: area, squareness: 1 }, ORIGIN, side, between, above, below);
          if (area.top === band.top && area.bottom === band.bottom) return;
          while (slots[order + side].cluster !== cluster || !isSide(slots[order + side])) {
            order += side;
          }
          order += side;
          continue;
        }
        const title = titles[cluster.index];
        const isHere = title && title.bottom < band.top && title.top > band.bottom;
        if (isHere && boxCenter(title).x > this.#x === side > 0) {
          this.#add({ box: title, squareness: 1 }, ORIGIN, side, between, above, below);
        }
        continue;
      }
      const isBeyond = side > 0
        ? x[slot.id] + slot.room.left > limit
        : x[slot.id] + slot.room.right < limit;
      if (isBeyond && grid.graph.clusters.length === 1) return;
      if (!isBeyond) {
        for (const obstacle of slot.obstacles) {
          this.#add(obstacle, this.#centerOf(slot), side, between, above, below);
        }
      }
      const upward = slot.kind === "bend" || slot.ends.some(({ heading }) => heading > 0);
      const downward = slot.kind === "bend" || slot.ends.some(({ heading }) => heading < 0);
      above += Number(upward);
      below += Number(downward);
      between += Number(upward || downward);
    }
  }

  /** An edge stays out of a cluster unless it has an end in it. */
  #isForeign(cluster: Cluster, from: Slot): boolean {
    const { upper, lower } = this.#strand;
    const enters = ({ slot }: Strand["upper"]): boolean =>
      isWithin(slot.cluster, cluster) &&
      (slot.kind !== "anchor" || slot.cluster !== cluster || slot === from);
    return !enters(upper) && !enters(lower);
  }

  #centerOf({ id, row }: Slot): Point {
    return { x: this.#places.x[id], y: this.#places.bands[row.index].y };
  }

  /** A gate at each corner of the obstacle's near side. The numbers count the edges that pass nearer. */
  #add(
    { box: area, squareness }: Obstacle,
    center: Point,
    side: number,
    beside: number,
    above: number,
    below = above,
  ): void {
    const x = center.x + (area.left + area.right) / 2;
    const y = center.y + (area.top + area.bottom) / 2;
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

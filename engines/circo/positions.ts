/** Node positions, stored so that a whole subtree of blocks can be rotated and moved at once. */

import type { Point } from "../../core/math/geometry.ts";
import { cos, sin } from "../../core/math/trigonometry.ts";
import type { Meter } from "../../core/model/meter.ts";

/** A range of slots: the nodes that were added consecutively. */
export interface SlotRange {
  readonly start: number;
  readonly end: number;
}

/** Each node gets the next slot when first added, so a subtree occupies one range of slots. */
export class Positions {
  size = 0;
  readonly #slots: Int32Array;
  readonly #coordinates: Float64Array;
  readonly #meter: Meter;

  constructor(nodeCount: number, meter: Meter) {
    this.#slots = new Int32Array(nodeCount).fill(-1);
    this.#coordinates = new Float64Array(2 * nodeCount);
    this.#meter = meter;
  }

  put(node: number, { x, y }: Point): void {
    if (this.#slots[node] < 0) this.#slots[node] = this.size++;
    this.#coordinates[2 * this.#slots[node]] = x;
    this.#coordinates[2 * this.#slots[node] + 1] = y;
  }

  at(node: number): Point {
    const at = 2 * this.#slots[node];
    return { x: this.#coordinates[at], y: this.#coordinates[at + 1] };
  }

  /** Rotates some nodes about the origin, and then moves them. */
  transform({ start, end }: SlotRange, rotation: number, offset: Point): void {
    const coordinates = this.#coordinates;
    const cosine = cos(rotation);
    const sine = sin(rotation);
    this.#meter.spend(end - start);
    for (let at = 2 * start; at < 2 * end; at += 2) {
      const x = coordinates[at];
      const y = coordinates[at + 1];
      coordinates[at] = x * cosine - y * sine + offset.x;
      coordinates[at + 1] = x * sine + y * cosine + offset.y;
    }
  }

  /** Each node's x and y. */
  byNode(): Float64Array {
    return this.#coordinates.map((_, at) => this.#coordinates[2 * this.#slots[at >> 1] + at % 2]);
  }
}

/** The forces on bodies that are boxes. Every pair repels, so a large system uses `kernel.wat`. */

import { hypot } from "../../core/math/hypot.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import { KERNEL_NODES, Workspace } from "../../core/math/workspace.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { Margin } from "../shared/overlap/mod.ts";
import { KERNEL } from "./kernel_bytes.ts";
import { randomOffset } from "./simulation.ts";
import type { PlacedSystem } from "./system.ts";

const OVERLAP_REPULSION = 1.5;
/** Two bodies whose circles are this much further apart than touching surely do not overlap. */
const ROUNDING_ALLOWANCE = 1.001;

/** `kernel.wat` describes these. */
interface Kernel {
  readonly overlaps: { value: number };
  repelLater(xs: number, end: number, terms: number, body: number): number;
}

export class SolidField {
  /** These are by body. */
  readonly #xs: Float64Array;
  readonly #ys: Float64Array;
  readonly #forcesX: Float64Array;
  readonly #forcesY: Float64Array;
  /** Half the width and half the height, with the margin. */
  readonly #widths: Float64Array;
  readonly #heights: Float64Array;
  /** The radius of the circle round the box. */
  readonly #radii: Float64Array;
  readonly #isPinned: Uint8Array;
  /** By spring. */
  readonly #tails: Int32Array;
  readonly #heads: Int32Array;
  readonly #greatestRadius: number;
  readonly #random: Rand;
  readonly #kernel: Kernel | undefined;
  /** For the kernel: the strong repulsion, the weak one, and a body's squared reach. */
  readonly #terms: Float64Array;

  constructor(
    { bodies, springs, positions }: PlacedSystem,
    margin: Margin,
    random: Rand,
    usesKernel = bodies.length >= KERNEL_NODES,
  ) {
    const count = bodies.length;
    const workspace = new Workspace<Kernel>(usesKernel ? KERNEL : undefined, 6 * 8 * count);
    const table = workspace.doubles(6 * count);
    const column = (index: number): Float64Array =>
      table.subarray(index * count, (index + 1) * count);
    const half = (size: number, extra: number): number =>
      margin.additive ? size / 2 + extra : size * extra / 2;
    this.#xs = column(0);
    this.#ys = column(1);
    this.#forcesX = column(2);
    this.#forcesY = column(3);
    this.#widths = column(4);
    this.#heights = column(5);
    bodies.forEach(({ inches }, body) => {
      this.#xs[body] = positions[2 * body];
      this.#ys[body] = positions[2 * body + 1];
      this.#widths[body] = half(inches.width, margin.x);
      this.#heights[body] = half(inches.height, margin.y);
    });
    this.#radii = this.#widths.map((width, body) => hypot(width, this.#heights[body]));
    this.#isPinned = Uint8Array.from(bodies, ({ start }) => start?.grip === "pinned" ? 1 : 0);
    this.#tails = Int32Array.from(springs, ({ tail }) => tail);
    this.#heads = Int32Array.from(springs, ({ head }) => head);
    this.#greatestRadius = this.#radii.reduce((most, radius) => radius > most ? radius : most, 0);
    this.#random = random;
    this.#kernel = workspace.kernel;
    this.#terms = workspace.doubles(3);
  }

  /** Writes the x and y of each body in turn. */
  store(positions: Float64Array): void {
    this.#xs.forEach((x, body) => positions.set([x, this.#ys[body]], 2 * body));
  }

  hasOverlap(meter: Meter): boolean {
    for (let a = 0; a < this.#radii.length; a++) {
      meter.spend(a);
      for (let b = 0; b < a; b++) if (this.#overlap(a, b)) return true;
    }
    return false;
  }

  /** Works out the force on each body for one step. Returns whether any bodies overlap. */
  findForces(springLength: number, meter: Meter): boolean {
    const count = this.#radii.length;
    const tails = this.#tails;
    const strong = OVERLAP_REPULSION * (springLength * springLength);
    const weak = tails.length * strong * 2 / (count * (count - 1));
    let overlaps = false;
    this.#forcesX.fill(0);
    this.#forcesY.fill(0);
    if (this.#kernel) this.#kernel.overlaps.value = 0;
    for (let body = 0, spring = 0; body < count; body++) {
      meter.spend(count - body);
      const rest = this.#repelByKernel(body, strong, weak);
      if (this.#repelLater(body, rest, strong, weak)) overlaps = true;
      for (; spring < tails.length && tails[spring] === body; spring++) {
        this.#pull(body, this.#heads[spring], springLength);
      }
    }
    return overlaps || this.#kernel?.overlaps.value === 1;
  }

  move(temperature: number): void {
    for (let body = 0; body < this.#isPinned.length; body++) {
      if (this.#isPinned[body]) continue;
      const x = this.#forcesX[body];
      const y = this.#forcesY[body];
      const square = x * x + y * y;
      const isSmall = square < temperature * temperature;
      this.#xs[body] += isSmall ? x : x * temperature / Math.sqrt(square);
      this.#ys[body] += isSmall ? y : y * temperature / Math.sqrt(square);
    }
  }

  /** Does as much of `#repelLater` as the kernel can, and returns the first body that is left. */
  #repelByKernel(body: number, strong: number, weak: number): number {
    if (!this.#kernel) return body + 1;
    const reach = ROUNDING_ALLOWANCE * (this.#radii[body] + this.#greatestRadius);
    const xs = this.#xs, terms = this.#terms;
    terms[0] = strong;
    terms[1] = weak;
    terms[2] = reach * reach;
    return this.#kernel.repelLater(xs.byteOffset, 8 * xs.length, terms.byteOffset, 8 * body) >> 3;
  }

  /**
   * Adds the repulsion between a body and each one from `first` on, and returns whether it overlaps
   * any. Nearly all of fdp's time goes here, so it calls no helpers.
   */
  #repelLater(body: number, first: number, strong: number, weak: number): boolean {
    const xs = this.#xs, ys = this.#ys;
    const forcesX = this.#forcesX, forcesY = this.#forcesY;
    const widths = this.#widths, heights = this.#heights;
    const bodyX = xs[body], bodyY = ys[body];
    const width = widths[body], height = heights[body];
    let forceX = forcesX[body], forceY = forcesY[body];
    let overlaps = false;
    for (let other = first; other < xs.length; other++) {
      let x = xs[other] - bodyX;
      let y = ys[other] - bodyY;
      let square = x * x + y * y;
      let strength = weak;
      if (Math.abs(x) <= width + widths[other] && Math.abs(y) <= height + heights[other]) {
        overlaps = true;
        strength = strong;
        if (square === 0) {
          ({ x, y } = randomOffset(this.#random));
          square = x * x + y * y;
        }
      }
      const force = strength / square;
      forcesX[other] += x * force;
      forcesY[other] += y * force;
      forceX -= x * force;
      forceY -= y * force;
    }
    forcesX[body] = forceX;
    forcesY[body] = forceY;
    return overlaps;
  }

  /** A spring pulls harder the wider the gap is between the circles round its two bodies. */
  #pull(tail: number, head: number, springLength: number): void {
    if (this.#overlap(tail, head)) return;
    const x = this.#xs[head] - this.#xs[tail];
    const y = this.#ys[head] - this.#ys[tail];
    const distance = hypot(x, y);
    const radii = this.#radii[tail] + this.#radii[head];
    const gap = distance - radii;
    const force = gap * gap / ((springLength + radii) * distance);
    this.#forcesX[tail] += x * force;
    this.#forcesY[tail] += y * force;
    this.#forcesX[head] -= x * force;
    this.#forcesY[head] -= y * force;
  }

  #overlap(a: number, b: number): boolean {
    return Math.abs(this.#xs[b] - this.#xs[a]) <= this.#widths[a] + this.#widths[b] &&
      Math.abs(this.#ys[b] - this.#ys[a]) <= this.#heights[a] + this.#heights[b];
  }
}

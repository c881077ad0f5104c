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

/** `kernel.wat` describes this. */
interface Kernel {
  repelFromTwo(
    positions: number,
    forces: number,
    halves: number,
    terms: number,
    body: number,
    end: number,
  ): number;
}

export class SolidField {
  /** By body: x and y. */
  readonly #positions: Float64Array;
  readonly #forces: Float64Array;
  /** By body: half the width and half the height, with the margin. */
  readonly #halves: Float64Array;
  /** By body: the radius of the circle round the box. */
  readonly #radii: Float64Array;
  readonly #isPinned: Uint8Array;
  /** By body: the first of the springs that it is the tail of. */
  readonly #firstSprings: Int32Array;
  /** By spring. */
  readonly #heads: Int32Array;
  readonly #tensions: Float64Array;
  readonly #greatestRadius: number;
  readonly #random: Rand;
  readonly #kernel: Kernel | undefined;
  readonly #terms: Float64Array;
  /** By body: the force on it before the kernel's last run. */
  readonly #earlierForces: Float64Array;
  /** These hold for one step. */
  #strong = 0;
  #weak = 0;
  #overlaps = false;

  constructor(
    { bodies, springs, positions }: PlacedSystem,
    margin: Margin,
    random: Rand,
    usesKernel = bodies.length >= KERNEL_NODES,
  ) {
    const count = bodies.length;
    const workspace = new Workspace<Kernel>(usesKernel ? KERNEL : undefined, 6 * 8 * count);
    const half = (size: number, extra: number): number =>
      margin.additive ? size / 2 + extra : size * extra / 2;
    this.#positions = workspace.doubles(2 * count + 2).fill(Infinity).subarray(0, 2 * count);
    this.#positions.set(positions);
    this.#forces = workspace.doubles(2 * count);
    this.#halves = workspace.doubles(2 * count);
    this.#radii = Float64Array.from(bodies, ({ inches }, body) => {
      const width = this.#halves[2 * body] = half(inches.width, margin.x);
      const height = this.#halves[2 * body + 1] = half(inches.height, margin.y);
      return hypot(width, height);
    });
    this.#isPinned = Uint8Array.from(bodies, ({ start }) => start?.grip === "pinned" ? 1 : 0);
    this.#firstSprings = new Int32Array(count + 1);
    for (let body = 0, spring = 0; body < count; body++) {
      while (springs[spring]?.tail === body) spring++;
      this.#firstSprings[body + 1] = spring;
    }
    this.#heads = Int32Array.from(springs, ({ head }) => head);
    this.#tensions = new Float64Array(springs.length);
    this.#greatestRadius = this.#radii.reduce((most, radius) => radius > most ? radius : most, 0);
    this.#random = random;
    this.#kernel = workspace.kernel;
    this.#terms = workspace.doubles(10);
    this.#earlierForces = new Float64Array(2 * count);
  }

  /** Writes the x and y of each body in turn. */
  store(positions: Float64Array): void {
    positions.set(this.#positions);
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
    this.#findTensions(springLength);
    this.#strong = OVERLAP_REPULSION * (springLength * springLength);
    this.#weak = this.#heads.length * this.#strong * 2 / (count * (count - 1));
    this.#sumForces(meter);
    if (this.#kernel && this.#lacksForces()) {
      // Bodies in one spot are parted by random numbers, which the kernel cannot draw.
      this.#sumForces(undefined, this.#forces.slice());
    }
    return this.#overlaps;
  }

  move(temperature: number): void {
    for (let body = 0; body < this.#isPinned.length; body++) {
      if (this.#isPinned[body]) continue;
      const x = this.#forces[2 * body];
      const y = this.#forces[2 * body + 1];
      const square = x * x + y * y;
      const isSmall = square < temperature * temperature;
      this.#positions[2 * body] += isSmall ? x : x * temperature / Math.sqrt(square);
      this.#positions[2 * body + 1] += isSmall ? y : y * temperature / Math.sqrt(square);
    }
  }

  /**
   * @param meter Left out when a step is done again, so that the work counts as without a kernel.
   * @param firstTry The forces that the kernel found. It is spared the bodies that it failed on.
   */
  #sumForces(meter: Meter | undefined, firstTry?: Float64Array): void {
    const count = this.#radii.length;
    this.#forces.fill(0);
    this.#overlaps = false;
    for (let body = 0; body < count; body++) {
      meter?.spend(count - body);
      const hasFailed = firstTry && !Number.isFinite(firstTry[2 * body] + firstTry[2 * body + 2]);
      if (this.#kernel && body + 1 < count && !hasFailed) {
        this.#addTwo(this.#kernel, body, body + 1);
        body++;
        meter?.spend(count - body);
      } else this.#repelLater(body);
      this.#pullLater(body);
    }
  }

  #lacksForces(): boolean {
    let sum = 0;
    for (let at = 0; at < this.#forces.length; at++) sum += this.#forces[at];
    return !Number.isFinite(sum);
  }

  /**
   * Adds the repulsion between a body and each later one. Without a kernel nearly all of fdp's time
   * goes here, so it calls no helpers.
   */
  #repelLater(body: number): void {
    const positions = this.#positions, forces = this.#forces, halves = this.#halves;
    const strong = this.#strong, weak = this.#weak;
    const bodyX = positions[2 * body], bodyY = positions[2 * body + 1];
    const width = halves[2 * body], height = halves[2 * body + 1];
    let forceX = forces[2 * body], forceY = forces[2 * body + 1];
    for (let other = 2 * body + 2; other < positions.length; other += 2) {
      let x = positions[other] - bodyX;
      let y = positions[other + 1] - bodyY;
      let square = x * x + y * y;
      let strength = weak;
      if (Math.abs(x) <= width + halves[other] && Math.abs(y) <= height + halves[other + 1]) {
        this.#overlaps = true;
        strength = strong;
        if (square === 0) {
          ({ x, y } = randomOffset(this.#random));
          square = x * x + y * y;
        }
      }
      const force = strength / square;
      forces[other] += x * force;
      forces[other + 1] += y * force;
      forceX -= x * force;
      forceY -= y * force;
    }
    forces[2 * body] = forceX;
    forces[2 * body + 1] = forceY;
  }

  #pullLater(tail: number): void {
    for (let spring = this.#firstSprings[tail]; spring < this.#firstSprings[tail + 1]; spring++) {
      const head = this.#heads[spring];
      this.#pull(tail, head, spring);
      this.#pull(head, tail, spring);
    }
  }

  /** Does `#repelLater(first)`, `#pullLater(first)` and `#repelLater(second)`. */
  #addTwo(kernel: Kernel, first: number, second: number): void {
    const forces = this.#forces, earlier = this.#earlierForces;
    const start = this.#firstSprings[first], end = this.#firstSprings[second];
    this.#push(first, second);
    this.#push(second, first);
    for (let spring = start; spring < end; spring++) {
      const head = this.#heads[spring];
      if (head === second) this.#pull(head, first, spring);
      earlier[2 * head] = forces[2 * head];
      earlier[2 * head + 1] = forces[2 * head + 1];
    }
    this.#repelFromTwo(kernel, first);
    for (let spring = start; spring < end; spring++) {
      const head = this.#heads[spring];
      this.#pull(first, head, spring);
      if (head === second) continue;
      // The pull on a head belongs between the two pushes, so that sum is made again.
      forces[2 * head] = earlier[2 * head];
      forces[2 * head + 1] = earlier[2 * head + 1];
      this.#push(head, first);
      this.#pull(head, first, spring);
      this.#push(head, second);
    }
  }

  #repelFromTwo(kernel: Kernel, first: number): void {
    const terms = this.#terms;
    for (let lane = 0, body = first; lane < 2; lane++, body++) {
      const reach = ROUNDING_ALLOWANCE * (this.#radii[body] + this.#greatestRadius);
      terms[lane] = this.#strong;
      terms[lane + 2] = this.#weak;
      terms[lane + 4] = reach * reach;
      terms[lane + 6] = this.#halves[2 * body];
      terms[lane + 8] = this.#halves[2 * body + 1];
    }
    const overlaps = kernel.repelFromTwo(
      this.#positions.byteOffset,
      this.#forces.byteOffset,
      this.#halves.byteOffset,
      terms.byteOffset,
      16 * first,
      16 * this.#radii.length,
    );
    if (overlaps) this.#overlaps = true;
  }

  /** Adds the repulsion of `source` to the force on `body`. */
  #push(body: number, source: number): void {
    const x = this.#positions[2 * body] - this.#positions[2 * source];
    const y = this.#positions[2 * body + 1] - this.#positions[2 * source + 1];
    const overlaps = this.#overlap(body, source);
    const force = (overlaps ? this.#strong : this.#weak) / (x * x + y * y);
    this.#forces[2 * body] += x * force;
    this.#forces[2 * body + 1] += y * force;
    this.#overlaps ||= overlaps;
  }

  /** Adds a spring's pull to the force on `body`, which is at one end of it. */
  #pull(body: number, other: number, spring: number): void {
    const positions = this.#positions, tension = this.#tensions[spring];
    this.#forces[2 * body] += (positions[2 * other] - positions[2 * body]) * tension;
    this.#forces[2 * body + 1] += (positions[2 * other + 1] - positions[2 * body + 1]) * tension;
  }

  /** A spring pulls harder the wider the gap is between the circles round its two bodies. */
  #findTensions(springLength: number): void {
    const positions = this.#positions;
    for (let spring = 0, tail = 0; spring < this.#heads.length; spring++) {
      while (this.#firstSprings[tail + 1] <= spring) tail++;
      const head = this.#heads[spring];
      const x = positions[2 * head] - positions[2 * tail];
      const y = positions[2 * head + 1] - positions[2 * tail + 1];
      const distance = hypot(x, y);
      const radii = this.#radii[tail] + this.#radii[head];
      const gap = distance - radii;
      const tension = gap * gap / ((springLength + radii) * distance);
      this.#tensions[spring] = this.#overlap(tail, head) ? 0 : tension;
    }
  }

  #overlap(a: number, b: number): boolean {
    const positions = this.#positions, halves = this.#halves;
    return Math.abs(positions[2 * b] - positions[2 * a]) <= halves[2 * a] + halves[2 * b] &&
      Math.abs(positions[2 * b + 1] - positions[2 * a + 1]) <=
        halves[2 * a + 1] + halves[2 * b + 1];
  }
}

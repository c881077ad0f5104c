/**
 * The second simulation, which moves bodies apart now that they have sizes. Every pair repels, an
 * overlapping pair more strongly, until no pair overlaps. Matches Graphviz's `fdp_xLayout`, and
 * sums forces in the same order, since the rounding decides the picture.
 */

import { hypot } from "../../core/math/hypot.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import type { Meter } from "../../core/model/meter.ts";
import { Attributes } from "../../core/model/source/attributes.ts";
import {
  type Margin,
  readNodeMarginInInches,
  readOverlapMode,
  removeOverlaps,
} from "../shared/overlap/mod.ts";
import { copyPlane, withDimensions } from "../shared/sparse/points.ts";
import { cool, pushApart, randomOffset, type Simulation, usualTemperature } from "./simulation.ts";
import type { Relaxed } from "./springs.ts";
import type { PlacedSystem } from "./system.ts";

const USUAL_OVERLAP = "9:prism";
const OVERLAP_REPULSION = 1.5;

/**
 * Removes overlaps as the `overlap` attribute asks. `9:prism` means up to nine tries at the
 * simulation, and then the method prism if bodies still overlap.
 *
 * @param all The region's attributes. As in Graphviz, only `overlap` and `sep` have any effect.
 */
export function expand(system: Relaxed, all: Attributes, simulation: Simulation): void {
  const { bodies, springs, positions } = system;
  if (bodies.length < 2) return;
  const { context, random, settings } = simulation;
  const declared = new Map([...all.declared].filter(([name]) => /^(overlap|sep)$/.test(name)));
  const attributes = new Attributes(declared, all.inherited, all.own);
  const [, tries = "", method] = /^(?:(?:(\d+)[^:]*)?:)?(.*)/s
    .exec(attributes.text("overlap", USUAL_OVERLAP))!;
  const margin = readNodeMarginInInches(attributes);
  if (Number(tries) > 0 && simulate(system, margin, Number(tries), simulation)) return;

  const scene = { attributes, bodies, ties: springs, directed: true, random };
  const mode = readOverlapMode(attributes, context.warn, method);
  // With `dim` above 2, prism works in that many dimensions, which changes its x and y too.
  const plane = { dimensions: 2, coordinates: positions };
  const space = withDimensions(plane, settings.dimensions);
  removeOverlaps({ ...scene, positions: space.coordinates }, context, mode);
  copyPlane(space, plane);
}

/** Each try has longer springs than the last, to make more room. Returns whether none overlap. */
function simulate(system: Relaxed, margin: Margin, tries: number, simulation: Simulation): boolean {
  const { settings: { springLength }, context: { meter }, random } = simulation;
  const { bodies: { length: count }, stepCount } = system;
  const field = new SolidField(system, margin, random);
  if (!field.hasOverlap(meter)) return true;
  for (let attempt = 0, length = springLength; attempt < tries; attempt++, length += springLength) {
    const hottest = system.temperature || usualTemperature(length, count);
    if (hottest === 0 || stepCount === 0) break;
    for (let step = 0; step < stepCount; step++) {
      if (!field.findForces(length, meter)) return true;
      field.move(cool(hottest, step, stepCount));
    }
  }
  return false;
}

/** The forces on bodies that are boxes. */
class SolidField {
  /** These three hold an x and a y for each body. */
  readonly #positions: Float64Array;
  readonly #forces: Float64Array;
  /** Half the width and half the height, with the margin. */
  readonly #sizes: Float64Array;
  /** By body: the radius of the circle round its box. */
  readonly #radii: Float64Array;
  readonly #isPinned: Uint8Array;
  /** By spring. */
  readonly #tails: Int32Array;
  readonly #heads: Int32Array;
  readonly #random: Rand;

  constructor({ bodies, springs, positions }: PlacedSystem, margin: Margin, random: Rand) {
    const half = (size: number, extra: number): number =>
      margin.additive ? size / 2 + extra : size * extra / 2;
    const sizes = bodies.map(({ inches }) => [
      half(inches.width, margin.x),
      half(inches.height, margin.y),
    ]);
    this.#positions = positions;
    this.#forces = new Float64Array(positions.length);
    this.#sizes = Float64Array.from(sizes.flat());
    this.#radii = Float64Array.from(sizes, ([x, y]) => hypot(x, y));
    this.#isPinned = Uint8Array.from(bodies, ({ start }) => start?.grip === "pinned" ? 1 : 0);
    this.#tails = Int32Array.from(springs, ({ tail }) => tail);
    this.#heads = Int32Array.from(springs, ({ head }) => head);
    this.#random = random;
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
    this.#forces.fill(0);
    for (let body = 0, spring = 0; body < count; body++) {
      meter.spend(count - body);
      if (this.#repelLater(body, strong, weak)) overlaps = true;
      for (; spring < tails.length && tails[spring] === body; spring++) {
        this.#pull(body, this.#heads[spring], springLength);
      }
    }
    return overlaps;
  }

  move(temperature: number): void {
    const positions = this.#positions;
    for (let body = 0; body < this.#isPinned.length; body++) {
      if (this.#isPinned[body]) continue;
      const x = this.#forces[2 * body];
      const y = this.#forces[2 * body + 1];
      const square = x * x + y * y;
      const isSmall = square < temperature * temperature;
      positions[2 * body] += isSmall ? x : x * temperature / Math.sqrt(square);
      positions[2 * body + 1] += isSmall ? y : y * temperature / Math.sqrt(square);
    }
  }

  /**
   * Adds the repulsion between a body and each later one, and returns whether it overlaps any.
   * Nearly all of fdp's time goes here, so it calls no helpers.
   */
  #repelLater(body: number, strong: number, weak: number): boolean {
    const positions = this.#positions;
    const forces = this.#forces;
    const sizes = this.#sizes;
    const bodyX = positions[2 * body];
    const bodyY = positions[2 * body + 1];
    const width = sizes[2 * body];
    const height = sizes[2 * body + 1];
    let forceX = forces[2 * body];
    let forceY = forces[2 * body + 1];
    let overlaps = false;
    for (let at = 2 * body + 2; at < positions.length; at += 2) {
      let x = positions[at] - bodyX;
      let y = positions[at + 1] - bodyY;
      let square = x * x + y * y;
      let strength = weak;
      if (Math.abs(x) <= width + sizes[at] && Math.abs(y) <= height + sizes[at + 1]) {
        overlaps = true;
        strength = strong;
        if (square === 0) {
          ({ x, y } = randomOffset(this.#random));
          square = x * x + y * y;
        }
      }
      const force = strength / square;
      forces[at] += x * force;
      forces[at + 1] += y * force;
      forceX -= x * force;
      forceY -= y * force;
    }
    forces[2 * body] = forceX;
    forces[2 * body + 1] = forceY;
    return overlaps;
  }

  /** A spring pulls harder the wider the gap is between the circles round its two bodies. */
  #pull(tail: number, head: number, springLength: number): void {
    if (this.#overlap(tail, head)) return;
    const x = this.#positions[2 * head] - this.#positions[2 * tail];
    const y = this.#positions[2 * head + 1] - this.#positions[2 * tail + 1];
    const distance = hypot(x, y);
    const radii = this.#radii[tail] + this.#radii[head];
    const gap = distance - radii;
    const force = gap * gap / ((springLength + radii) * distance);
    pushApart(this.#forces, head, tail, x * force, y * force);
  }

  #overlap(a: number, b: number): boolean {
    const positions = this.#positions;
    const sizes = this.#sizes;
    return Math.abs(positions[2 * b] - positions[2 * a]) <= sizes[2 * a] + sizes[2 * b] &&
      Math.abs(positions[2 * b + 1] - positions[2 * a + 1]) <= sizes[2 * a + 1] + sizes[2 * b + 1];
  }
}

/**
 * The first simulation, with bodies as points: springs pull, and bodies that are near each other
 * repel. Matches Graphviz's `fdp_tLayout`. Forces must be summed in its order, since a change in
 * the last bit grows into another picture.
 */

import type { Point } from "../../core/math/geometry.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import type { Meter } from "../../core/model/meter.ts";
import { Grid } from "./grid.ts";
import { arenaFor, scatter } from "./scatter.ts";
import { cool, randomOffset, type Simulation, usualTemperature } from "./simulation.ts";
import type { PlacedSystem, System } from "./system.ts";

/** Bodies repel each other up to a distance of this many spring lengths. */
const RANGE = 3;
/** Two gates repel each other this many times as hard, which spreads them round the wall. */
const GATE_REPULSION = 10;

export interface Relaxed extends PlacedSystem {
  /** The temperature that the second simulation starts at, and how many steps it may take. */
  readonly temperature: number;
  readonly stepCount: number;
}

/** Places the bodies without regard to their sizes, in the first half of the iterations. */
export function relax(system: System, { settings, context, random }: Simulation): Relaxed {
  const { springLength, iterations, seed } = settings;
  const hottest = settings.temperature ?? usualTemperature(springLength, system.bodies.length);
  const { center, reach } = arenaFor(system, settings);
  const positions = scatter(system, { center, reach }, seed);
  context.meter.check();
  const field = new PointField(system, positions, springLength, random);
  // A lone body feels no force.
  const stepCount = hottest > 0 && system.bodies.length > 1 ? iterations >> 1 : 0;
  for (let step = 0; step < stepCount; step++) {
    field.pull();
    field.repel(context.meter);
    field.move(cool(hottest, step, iterations), system.isWalled ? reach : undefined);
  }
  // Extreme settings can leave a coordinate infinite or NaN, which is then replaced by 0.
  positions.forEach((value, at) => {
    positions[at] = Number.isFinite(value) ? value + (at % 2 ? center.y : center.x) : 0;
  });
  return {
    ...system,
    positions,
    temperature: cool(hottest, iterations >> 1, iterations),
    stepCount: iterations - (iterations >> 1),
  };
}

/** The forces on bodies that are points. */
class PointField {
  /** By body: x and y. */
  readonly #positions: Float64Array;
  readonly #forces: Float64Array;
  readonly #isHeld: Uint8Array;
  readonly #firstGate: number;
  /** By spring: its tail and its head. */
  readonly #ends: Int32Array;
  /** By spring: its length and its stiffness, which are the `len` and `weight` of its last edge. */
  readonly #springs: Float64Array;
  readonly #grid: Grid;
  readonly #strength: number;
  readonly #range: number;
  readonly #random: Rand;

  constructor({ bodies, springs }: System, positions: Float64Array, length: number, random: Rand) {
    this.#positions = positions;
    this.#forces = new Float64Array(positions.length);
    this.#isHeld = Uint8Array.from(bodies, ({ start }) => start && start.grip !== "loose" ? 1 : 0);
    this.#firstGate = bodies.findLastIndex(({ kind }) => kind !== "gate") + 1;
    this.#ends = Int32Array.from(springs.flatMap(({ tail, head }) => [tail, head]));
    this.#springs = Float64Array.from(springs.flatMap(({ edges }) => {
      const { attributes } = edges.at(-1)!;
      return [attributes.number("len", length, 0), attributes.number("weight", 1, 0)];
    }));
    this.#strength = length * length;
    this.#range = RANGE * length;
    this.#grid = new Grid(bodies.length, this.#range);
    this.#random = random;
  }

  /** Starts a step: clears the forces, and adds the springs' pull. */
  pull(): void {
    const positions = this.#positions;
    const forces = this.#forces.fill(0);
    const ends = this.#ends;
    for (let at = 0; at < ends.length; at += 2) {
      const tail = ends[at];
      const head = ends[at + 1];
      let x = positions[2 * head] - positions[2 * tail];
      let y = positions[2 * head + 1] - positions[2 * tail + 1];
      if (x * x + y * y === 0) ({ x, y } = randomOffset(this.#random));
      const distance = Math.sqrt(x * x + y * y);
      const force = this.#springs[at + 1] * (distance - this.#springs[at]) / distance;
      forces[2 * tail] += x * force;
      forces[2 * tail + 1] += y * force;
      forces[2 * head] -= x * force;
      forces[2 * head + 1] -= y * force;
    }
  }

  /** Adds the repulsion within each cell and from the eight around it. */
  repel(meter: Meter): void {
    const grid = this.#grid;
    grid.fill(this.#positions, meter);
    const { columns, rows, cellCount } = grid;
    const squaredRange = this.#range * this.#range;
    // Where the search for neighbours resumes in the column to the left, this one, and the next.
    const cursors = [0, 0, 0];
    for (let cell = 0; cell < cellCount; cell++) {
      this.#repelCells(cell, cell, Infinity, meter);
      for (let side = 0; side < 3; side++) {
        const column = columns[cell] + side - 1;
        let other = cursors[side] = grid.seek(cursors[side], column, rows[cell] - 1);
        for (; other < cellCount && columns[other] === column; other++) {
          if (rows[other] > rows[cell] + 1) break;
          if (other !== cell) this.#repelCells(cell, other, squaredRange, meter);
        }
      }
    }
  }

  #repelCells(cell: number, other: number, squaredRange: number, meter: Meter): void {
    const { points, starts } = this.#grid;
    const positions = this.#positions;
    const forces = this.#forces;
    const strength = this.#strength;
    const first = starts[other];
    const end = starts[other + 1];
    for (let place = starts[cell]; place < starts[cell + 1]; place++) {
      const body = points[place];
      const bodyX = positions[2 * body];
      const bodyY = positions[2 * body + 1];
      const firstStrong = body >= this.#firstGate ? this.#firstGate : points.length;
      let forceX = forces[2 * body];
      let forceY = forces[2 * body + 1];
      for (let at = first; at < end; at++) {
        const neighbor = points[at];
        let x = positions[2 * neighbor] - bodyX;
        let y = positions[2 * neighbor + 1] - bodyY;
        let square = x * x + y * y;
        if (square >= squaredRange || at === place) continue;
        if (square === 0) {
          ({ x, y } = randomOffset(this.#random));
          square = x * x + y * y;
        }
        let force = strength / (Math.sqrt(square) * square);
        if (neighbor >= firstStrong) force *= GATE_REPULSION;
        forces[2 * neighbor] += x * force;
        forces[2 * neighbor + 1] += y * force;
        forceX -= x * force;
        forceY -= y * force;
      }
      forces[2 * body] = forceX;
      forces[2 * body + 1] = forceY;
      meter.spend(end - first);
    }
  }

  /** @param wall The half-axes of an ellipse, which gates stay on and other bodies within. */
  move(temperature: number, wall: Point | undefined): void {
    const positions = this.#positions;
    for (let body = 0; body < this.#isHeld.length; body++) {
      if (this.#isHeld[body]) continue;
      const forceX = this.#forces[2 * body];
      const forceY = this.#forces[2 * body + 1];
      const square = forceX * forceX + forceY * forceY;
      const damping = square < temperature * temperature ? 1 : temperature / Math.sqrt(square);
      let x = positions[2 * body] + forceX * damping;
      let y = positions[2 * body + 1] + forceY * damping;
      if (wall) {
        const reach = Math.sqrt(x * x / (wall.x * wall.x) + y * y / (wall.y * wall.y));
        const isGate = body >= this.#firstGate;
        if (isGate || reach >= 1) {
          const share = isGate ? 1 : 0.95;
          x = share * x / reach;
          y = share * y / reach;
        }
      }
      positions[2 * body] = x;
      positions[2 * body + 1] = y;
    }
  }
}

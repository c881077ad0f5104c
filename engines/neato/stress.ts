/**
 * Stress, and the quadratic bound on it that each step minimises. Gansner, Koren and North, "Graph
 * Drawing by Stress Majorization", Graph Drawing 2004.
 */

import type { Meter } from "../../model/meter.ts";
import { dotSingle, solveCentered } from "./single.ts";
import { SymmetricMatrix } from "./symmetric_matrix.ts";

/** Turns ideal distances into weights, in place: their inverses, or those of their squares. */
export function weigh(distances: SymmetricMatrix, squared = true): SymmetricMatrix {
  const { values } = distances;
  for (let at = 0; at < values.length; at++) {
    if (squared) values[at] *= values[at];
    if (values[at] !== 0) values[at] = 1 / values[at];
  }
  return distances;
}

/** Both Laplacians are negated, as in Graphviz. */
export class Stress {
  /** The layout, in single precision. Variables beyond the nodes start at 0. */
  readonly axes: Float32Array[];
  /** For each axis, the right-hand side of the equations for the next layout. */
  readonly targets: Float32Array[];
  readonly #pulls: SymmetricMatrix;
  readonly #start: readonly Float64Array[];
  readonly #squared: boolean;
  readonly #meter: Meter;

  /** @param laplacian The weights. Its diagonal is filled in here. */
  constructor(
    readonly laplacian: SymmetricMatrix,
    axes: readonly Float64Array[],
    meter: Meter,
    squared = true,
  ) {
    const { size } = laplacian;
    laplacian.balance();
    this.axes = axes.map(() => new Float32Array(size));
    this.axes.forEach((axis, index) => axis.set(axes[index]));
    this.targets = axes.map(() => new Float32Array(size));
    this.#pulls = new SymmetricMatrix(size);
    this.#start = axes;
    this.#squared = squared;
    this.#meter = meter;
  }

  /** The stress of the present layout. Sets the targets. */
  measure(): number {
    const { axes, targets, laplacian, laplacian: { size, values } } = this;
    this.#meter.spend(4 * axes.length * values.length);
    const squares = new Float32Array(size);
    for (let row = 0; row < size; row++) this.#findPulls(row, squares);
    this.#pulls.balance();

    let stress = 0;
    axes.forEach((axis, index) => {
      this.#pulls.multiply(axis, targets[index]);
      stress += dotSingle(axis, targets[index]);
    });
    stress = 2 * stress + Math.fround(size * (size - 1) / 2);
    const image = new Float32Array(size);
    for (const axis of axes) {
      laplacian.multiply(axis, image);
      stress -= dotSingle(axis, image);
    }
    return stress;
  }

  /** Moves the nodes along one axis to where the bound is least. */
  relax(axis: number): void {
    solveCentered(this.laplacian, this.axes[axis], this.targets[axis], this.#meter);
  }

  /** Writes the layout to the axes that it came from. */
  store(): void {
    this.#start.forEach((axis, index) => axis.set(this.axes[index].subarray(0, axis.length)));
  }

  /** A pair's pull is its weight, times its ideal distance over its present one. */
  #findPulls(row: number, squares: Float32Array): void {
    const { size, values: weights } = this.laplacian;
    const offset = this.laplacian.offset(row);
    const pulls = this.#pulls.values;
    squares.fill(0, row);
    for (const axis of this.axes) {
      const own = axis[row];
      for (let column = row + 1; column < size; column++) {
        const span = Math.fround(own - axis[column]);
        squares[column] += Math.fround(span * span);
      }
    }
    for (let column = row + 1; column < size; column++) {
      const square = squares[column];
      const nearness = square === 0 ? 0 : Math.fround(1 / Math.fround(Math.sqrt(square)));
      const strength = this.#squared ? Math.fround(Math.sqrt(weights[offset + column])) : 1;
      pulls[offset + column] = strength * nearness;
    }
  }
}

/**
 * Stress, and the quadratic bound on it that each step minimises. Gansner, Koren and North, "Graph
 * Drawing by Stress Majorization", Graph Drawing 2004.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { dotSingle, solveCentered } from "../algebra/single.ts";
import { addBand, balanceRow, BAND, type SymmetricMatrix } from "../algebra/symmetric_matrix.ts";

/** Turns ideal distances into weights, in place: their inverses, or those of their squares. */
export function toWeights(distances: SymmetricMatrix, squared = true): SymmetricMatrix {
  const { values } = distances;
  for (let at = 0; at < values.length; at++) {
    const spread = squared ? Math.fround(values[at] * values[at]) : values[at];
    values[at] = spread === 0 ? 0 : 1 / spread;
  }
  return distances;
}

/** Whether the relative change in stress is below `epsilon`. Also true if the stress is NaN. */
export function hasSettled(before: number, present: number, epsilon: number): boolean {
  return !(Math.abs(present - before) / Math.abs(before + 1e-10) >= epsilon);
}

/** The paper's two Laplacians, of weights and of pulls. Both are negated, as in Graphviz. */
export class Stress {
  /** The layout, in single precision. Variables beyond the nodes start at 0. */
  readonly axes: Float32Array[];
  /** For each axis, the right-hand side of the equations for the next layout. */
  readonly targets: Float32Array[];
  /** The Laplacian of the pulls. Each row is used once, so all rows share `BAND` buffers. */
  readonly #pulls: readonly Float32Array[];
  /** By row. With weights 1/d² these are the weights, and with 1/d they are 1. */
  readonly #squaredStrengths: readonly Float32Array[];
  /** All of `axes`, one after another. */
  readonly #coordinates: Float32Array;
  /** The sum of each column of pulls so far. */
  readonly #above: Float64Array;
  readonly #start: readonly Float64Array[];
  readonly #meter: Meter;

  /** @param laplacian The weights. Its diagonal is filled in here. */
  constructor(
    readonly laplacian: SymmetricMatrix,
    axes: readonly Float64Array[],
    meter: Meter,
    squared = true,
  ) {
    const { size, rows, workspace } = laplacian;
    this.#above = workspace.doubles(size);
    rows.forEach((row, index) => {
      meter.spend(size - index);
      balanceRow(row, index, this.#above);
    });
    this.#coordinates = workspace.singles(axes.length * size);
    this.axes = axes.map((axis, index) => {
      this.#coordinates.set(axis, index * size);
      return this.#coordinates.subarray(index * size, (index + 1) * size);
    });
    this.targets = axes.map(() => workspace.singles(size));
    const band = Array.from({ length: BAND }, () => workspace.singles(size));
    this.#pulls = rows.map((_, row) => band[row % BAND]);
    const ones = workspace.singles(size).fill(1);
    this.#squaredStrengths = squared ? rows : rows.map(() => ones);
    this.#start = axes;
    this.#meter = meter;
  }

  /** The stress of the present layout. Sets the targets. */
  measure(): number {
    const { axes, targets, laplacian, laplacian: { size } } = this;
    this.#findTargets();
    let stress = axes.reduce((sum, axis, index) => sum + dotSingle(axis, targets[index]), 0);
    stress = 2 * stress + Math.fround(size * (size - 1) / 2);
    const image = new Float32Array(size);
    for (const axis of axes) {
      laplacian.multiply(axis, image, this.#meter);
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

  #findTargets(): void {
    const { axes, targets, laplacian: { size, workspace: { kernel } } } = this;
    for (const sums of [this.#above, ...targets]) sums.fill(0);
    for (let first = 0; first < size; first += BAND) {
      this.#meter.spend(3 * axes.length * BAND * (size - first));
      for (let row = first; row < first + BAND && row < size; row++) this.#findRow(row);
      axes.forEach((axis, index) => addBand(this.#pulls, first, axis, targets[index], kernel));
    }
  }

  #findRow(row: number): void {
    const { size, workspace: { kernel } } = this.laplacian;
    const pulls = this.#pulls[row];
    const squaredStrengths = this.#squaredStrengths[row];
    if (kernel) {
      const { byteOffset, byteLength } = this.#coordinates;
      kernel.findPulls(
        pulls.byteOffset,
        4 * row,
        4 * size,
        byteOffset,
        byteOffset + byteLength,
        squaredStrengths.byteOffset,
        this.#above.byteOffset,
      );
    } else {
      findPulls(pulls, row, this.axes, squaredStrengths);
      balanceRow(pulls, row, this.#above);
    }
  }
}

/** A pair's pull is its strength, the weight times the ideal distance, over its present distance. */
function findPulls(
  pulls: Float32Array,
  node: number,
  axes: readonly Float32Array[],
  squaredStrengths: Float32Array,
): void {
  const x = axes[0];
  const y = axes[1];
  const ownX = x[node];
  const ownY = y[node];
  for (let other = node + 1; other < x.length; other++) {
    let square = Math.fround(squareSingle(ownX - x[other]) + squareSingle(ownY - y[other]));
    for (let k = 2; k < axes.length; k++) {
      square = Math.fround(square + squareSingle(axes[k][node] - axes[k][other]));
    }
    const nearness = square === 0 ? 0 : Math.fround(1 / Math.fround(Math.sqrt(square)));
    pulls[other] = Math.fround(Math.sqrt(squaredStrengths[other])) * nearness;
  }
}

function squareSingle(value: number): number {
  const single = Math.fround(value);
  return Math.fround(single * single);
}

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
    values[at] = spread === 0 ? 0 : Math.fround(1 / spread);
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
  readonly #pulls: readonly Float64Array[];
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
    const above = new Float64Array(size);
    laplacian.rows.forEach((row, index) => {
      meter.spend(size - index);
      balanceRow(row, index, above);
    });
    this.axes = axes.map(() => new Float32Array(size));
    this.axes.forEach((axis, index) => axis.set(axes[index]));
    this.targets = axes.map(() => new Float32Array(size));
    const band = Array.from({ length: BAND }, () => new Float64Array(size));
    this.#pulls = laplacian.rows.map((_, row) => band[row % BAND]);
    this.#start = axes;
    this.#squared = squared;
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
    const { size, rows: weights } = this.laplacian;
    const pulls = this.#pulls;
    const axes = this.axes.map((axis) => new Float64Array(axis));
    const targets = axes.map(() => new Float64Array(size));
    const above = new Float64Array(size);
    for (let first = 0; first < size; first += BAND) {
      this.#meter.spend(3 * axes.length * BAND * (size - first));
      for (let row = first; row < first + BAND && row < size; row++) {
        findPulls(pulls[row], row, axes, this.#squared ? weights[row] : undefined);
        balanceRow(pulls[row], row, above);
      }
      axes.forEach((axis, index) => addBand(pulls, first, axis, targets[index]));
    }
    targets.forEach((target, index) => this.targets[index].set(target));
  }
}

/**
 * A pair's pull is its weight, times its ideal distance over its present one.
 *
 * @param weights The weights 1/d². Omitted for weights 1/d, where weight times distance is 1.
 */
function findPulls(
  pulls: Float64Array,
  node: number,
  axes: readonly Float64Array[],
  weights: Float64Array | undefined,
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
    const strength = weights ? Math.fround(Math.sqrt(weights[other])) : 1;
    pulls[other] = Math.fround(strength * nearness);
  }
}

function squareSingle(value: number): number {
  const single = Math.fround(value);
  return Math.fround(single * single);
}

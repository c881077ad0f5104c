/**
 * Dense symmetric matrices in single precision. Their product with a vector is most of neato's
 * work, and JavaScript has to round each step of it explicitly, so a large one uses `kernel.wat`.
 */

import { KERNEL_NODES, Workspace } from "../../../core/math/workspace.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { KERNEL } from "./kernel_bytes.ts";

/** How many rows are multiplied at once. Their sums are independent, so the CPU overlaps them. */
export const BAND = 4;

/** How many rows the kernel multiplies in one call, between two reports to the meter. */
const STRIPE = 16 * BAND;

/** How many vectors fit beside the matrix: enough for stress in the most dimensions. */
const SPARE_VECTORS = 32;

/** `kernel.wat` names the parameters. */
type Kernel = Record<"addBand" | "addBands" | "findPulls", (...addresses: number[]) => void>;

export class SymmetricMatrix {
  /** The upper triangle, row by row. */
  readonly values: Float32Array;
  /** By row: a view of `values`, indexed by column. Entries left of the diagonal are not valid. */
  readonly rows: readonly Float32Array[];
  readonly workspace: Workspace<Kernel>;
  readonly #vector: Float32Array;
  readonly #product: Float32Array;

  constructor(readonly size: number, usesKernel = size >= KERNEL_NODES) {
    const count = size * (size + 1) / 2;
    this.workspace = new Workspace(
      usesKernel ? KERNEL : undefined,
      4 * (count + SPARE_VECTORS * size),
    );
    this.values = this.workspace.singles(count);
    this.rows = Array.from({ length: size }, (_, row) => {
      const start = row * size - row * (row + 1) / 2;
      return this.values.subarray(start, start + size);
    });
    this.#vector = this.workspace.singles(size);
    this.#product = this.workspace.singles(size);
  }

  /** A copy with both triangles. */
  square(): Float32Array[] {
    const { rows } = this;
    return rows.map((row, i) => row.map((value, j) => j < i ? rows[j][i] : value));
  }

  multiply(vector: Float32Array, product: Float32Array, meter?: Meter): void {
    const { size } = this;
    const banded = size - size % BAND;
    this.#vector.set(vector);
    this.#product.fill(0);
    for (let first = 0; first < banded; first += STRIPE) {
      const stop = Math.min(first + STRIPE, banded);
      meter?.spend((stop - first) * (size - (first + stop) / 2));
      this.#addBands(first, stop);
    }
    addBand(this.rows, banded, this.#vector, this.#product);
    product.set(this.#product);
  }

  #addBands(first: number, stop: number): void {
    const { rows, size, workspace: { kernel } } = this;
    const vector = this.#vector, product = this.#product;
    if (kernel) {
      const row = rows[first].byteOffset;
      kernel.addBands(row, 4 * first, 4 * stop, 4 * size, vector.byteOffset, product.byteOffset);
    } else for (let row = first; row < stop; row += BAND) addBand(rows, row, vector, product);
  }
}

/**
 * Sets a row's diagonal so that it sums to 0. The rows must come in order.
 *
 * @param above The sum of each column so far.
 */
export function balanceRow(row: Float32Array, index: number, above: Float64Array): void {
  let sum = 0;
  for (let column = index + 1; column < row.length; column++) {
    sum += row[column];
    above[column] += row[column];
  }
  row[index] = -(above[index] + sum);
}

/**
 * Adds the terms of a band of rows, and of their mirror images, to a product. Each entry of that is
 * the sum of its terms before the diagonal plus the sum of the rest, all rounded at every step.
 *
 * @param kernel That of the workspace which holds all the arrays.
 */
export function addBand(
  rows: readonly Float32Array[],
  first: number,
  vector: Float32Array,
  product: Float32Array,
  kernel?: Kernel,
): void {
  const size = vector.length;
  const end = first + BAND;
  if (end > size) {
    for (let row = first; row < size; row++) {
      product[row] += addCorner(rows[row], row, size, vector, product);
    }
    return;
  }
  const rowA = rows[first], rowB = rows[first + 1], rowC = rows[first + 2], rowD = rows[first + 3];
  if (kernel) {
    return kernel.addBand(
      rowA.byteOffset,
      rowB.byteOffset,
      rowC.byteOffset,
      rowD.byteOffset,
      4 * first,
      4 * size,
      vector.byteOffset,
      product.byteOffset,
    );
  }
  let sumA = addCorner(rowA, first, end, vector, product);
  let sumB = addCorner(rowB, first + 1, end, vector, product);
  let sumC = addCorner(rowC, first + 2, end, vector, product);
  let sumD = addCorner(rowD, first + 3, end, vector, product);
  const ownA = vector[first], ownB = vector[first + 1];
  const ownC = vector[first + 2], ownD = vector[first + 3];
  for (let column = end; column < size; column++) {
    const a = rowA[column], b = rowB[column], c = rowC[column], d = rowD[column];
    const factor = vector[column];
    sumA = addProduct(sumA, a, factor);
    sumB = addProduct(sumB, b, factor);
    sumC = addProduct(sumC, c, factor);
    sumD = addProduct(sumD, d, factor);
    const upToB = addProduct(addProduct(product[column], a, ownA), b, ownB);
    product[column] = addProduct(addProduct(upToB, c, ownC), d, ownD);
  }
  product[first] += sumA;
  product[first + 1] += sumB;
  product[first + 2] += sumC;
  product[first + 3] += sumD;
}

/** Like {@link addBand} for one row, from its diagonal up to `end`. Returns its sum so far. */
function addCorner(
  row: Float32Array,
  index: number,
  end: number,
  vector: Float32Array,
  product: Float32Array,
): number {
  let sum = Math.fround(row[index] * vector[index]);
  for (let column = index + 1; column < end; column++) {
    sum = addProduct(sum, row[column], vector[column]);
    product[column] = addProduct(product[column], row[column], vector[index]);
  }
  return sum;
}

function addProduct(sum: number, a: number, b: number): number {
  return Math.fround(sum + Math.fround(a * b));
}

/**
 * Dense symmetric matrices in single precision. Their product with a vector is most of neato's
 * work, and converting between precisions is most of that, so the values are rounded to single
 * precision but stored as doubles.
 */

import type { Meter } from "../../../core/model/meter.ts";

/** How many rows are multiplied at once. Their sums are independent, so the CPU overlaps them. */
export const BAND = 3;

export class SymmetricMatrix {
  /** The upper triangle, row by row. */
  readonly values: Float64Array;
  /** By row: a view of `values`, indexed by column. Entries left of the diagonal are not valid. */
  readonly rows: readonly Float64Array[];
  readonly #vector: Float64Array;
  readonly #product: Float64Array;

  constructor(readonly size: number) {
    this.values = new Float64Array(size * (size + 1) / 2);
    this.rows = Array.from({ length: size }, (_, row) => {
      const start = row * size - row * (row + 1) / 2;
      return this.values.subarray(start, start + size);
    });
    this.#vector = new Float64Array(size);
    this.#product = new Float64Array(size);
  }

  /** A copy with both triangles. */
  square(): Float32Array[] {
    const { rows, size } = this;
    return rows.map((row, i) => new Float32Array(size).map((_, j) => j < i ? rows[j][i] : row[j]));
  }

  multiply(vector: Float32Array, product: Float32Array, meter?: Meter): void {
    this.#vector.set(vector);
    this.#product.fill(0);
    for (let first = 0; first < this.size; first += BAND) {
      meter?.spend(BAND * (this.size - first));
      addBand(this.rows, first, this.#vector, this.#product);
    }
    product.set(this.#product);
  }
}

/**
 * Sets a row's diagonal so that it sums to 0. The rows must come in order.
 *
 * @param above The sum of each column so far.
 */
export function balanceRow(row: Float64Array, index: number, above: Float64Array): void {
  let sum = 0;
  for (let column = index + 1; column < row.length; column++) {
    sum += row[column];
    above[column] += row[column];
  }
  row[index] = Math.fround(-(above[index] + sum));
}

/**
 * Adds the terms of a band of rows, and of their mirror images, to a product. Each entry of that is
 * the sum of its terms before the diagonal plus the sum of the rest, all rounded at every step.
 */
export function addBand(
  rows: readonly Float64Array[],
  first: number,
  vector: Float64Array,
  product: Float64Array,
): void {
  const size = vector.length;
  const end = first + BAND;
  if (end > size) {
    for (let row = first; row < size; row++) {
      product[row] = Math.fround(product[row] + addCorner(rows[row], row, size, vector, product));
    }
    return;
  }
  const top = rows[first];
  const middle = rows[first + 1];
  const bottom = rows[first + 2];
  let topSum = addCorner(top, first, end, vector, product);
  let middleSum = addCorner(middle, first + 1, end, vector, product);
  let bottomSum = addCorner(bottom, first + 2, end, vector, product);
  const u = vector[first];
  const v = vector[first + 1];
  const w = vector[first + 2];
  for (let column = end; column < size; column++) {
    const a = top[column];
    const b = middle[column];
    const c = bottom[column];
    const factor = vector[column];
    topSum = addProduct(topSum, a, factor);
    middleSum = addProduct(middleSum, b, factor);
    bottomSum = addProduct(bottomSum, c, factor);
    product[column] = addProduct(addProduct(addProduct(product[column], a, u), b, v), c, w);
  }
  product[first] = Math.fround(product[first] + topSum);
  product[first + 1] = Math.fround(product[first + 1] + middleSum);
  product[first + 2] = Math.fround(product[first + 2] + bottomSum);
}

/** Like {@link addBand} for one row, from its diagonal up to `end`. Returns its sum so far. */
function addCorner(
  row: Float64Array,
  index: number,
  end: number,
  vector: Float64Array,
  product: Float64Array,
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

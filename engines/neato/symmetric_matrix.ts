/** A dense symmetric matrix in single precision, stored as the rows of its upper triangle. */
export class SymmetricMatrix {
  readonly values: Float32Array;

  constructor(readonly size: number) {
    this.values = new Float32Array(size * (size + 1) / 2);
  }

  /** The entry in `column`, from the diagonal on, is at `offset(row) + column`. */
  offset(row: number): number {
    return row * this.size - row * (row + 1) / 2;
  }

  /** Every row in full. */
  rows(): Float32Array[] {
    const blank = new Float32Array(this.size);
    return Array.from(
      blank,
      (_, i) => blank.map((_, j) => this.values[this.offset(Math.min(i, j)) + Math.max(i, j)]),
    );
  }

  /** Sets the diagonal so that each row sums to 0. */
  balance(): void {
    const { size, values } = this;
    const sums = new Float64Array(size);
    for (let row = 0; row < size; row++) {
      const offset = this.offset(row);
      let sum = 0;
      for (let column = row + 1; column < size; column++) {
        sum += values[offset + column];
        sums[column] += values[offset + column];
      }
      values[offset + row] = -(sums[row] + sum);
    }
  }

  /**
   * Each entry of the product is the sum of its terms before the diagonal, plus that of the rest.
   * Both sums round at every step. Rounding is slow, so two rows run side by side to hide the wait.
   */
  multiply(vector: Float32Array, product: Float32Array): void {
    const last = this.size - 1;
    product.fill(0);
    for (let row = 0; row < last; row += 2) this.#addTwoRows(row, vector, product);
    if (last % 2 === 0) product[last] += Math.fround(this.values.at(-1)! * vector[last]);
  }

  #addTwoRows(first: number, vector: Float32Array, product: Float32Array): void {
    const { size, values } = this;
    const second = first + 1;
    const upper = this.offset(first) | 0;
    const lower = this.offset(second) | 0;
    const u = vector[first];
    const v = vector[second];
    const between = values[upper + second];
    let upperSum = Math.fround(Math.fround(values[upper + first] * u) + Math.fround(between * v));
    let lowerSum = Math.fround(values[lower + second] * v);
    product[second] += Math.fround(between * u);
    for (let column = second + 1; column < size; column++) {
      const a = values[(upper + column) | 0];
      const b = values[(lower + column) | 0];
      const w = vector[column];
      upperSum = Math.fround(upperSum + Math.fround(a * w));
      lowerSum = Math.fround(lowerSum + Math.fround(b * w));
      product[column] = Math.fround(product[column] + Math.fround(a * u)) + Math.fround(b * v);
    }
    product[first] += upperSum;
    product[second] += lowerSum;
  }
}

/** 2²⁹: a double has this many more bits than a single. */
const SHIFT = 0x2000_0000;
const SPLITTER = SHIFT + 1;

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

  multiply(vector: Float32Array, product: Float32Array): void {
    const { size, values } = this;
    product.fill(0);
    for (let row = 0, at = 0; row < size; row++) {
      const own = vector[row];
      let sum = Math.fround(values[at++] * own);
      for (let column = row + 1; column < size; column++, at++) {
        sum = Math.fround(sum + Math.fround(values[at] * vector[column]));
        product[column] += Math.fround(values[at] * own);
      }
      product[row] += sum;
    }
  }
}

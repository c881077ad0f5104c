/**
 * Square sparse matrices in compressed rows. The order within a row is kept, because it decides the
 * rounding of sums and breaks ties.
 */

export interface SparseMatrix {
  readonly size: number;
  /** The entries of row `i` run from `start[i]` to `start[i + 1]`. */
  readonly start: Int32Array;
  readonly column: Int32Array;
  readonly value: Float64Array;
}

/** Collects entries in any order. Duplicates are summed, and keep the position of the first. */
export class MatrixBuilder {
  readonly #rows: number[] = [];
  readonly #columns: number[] = [];
  readonly #values: number[] = [];

  constructor(readonly size: number) {}

  add(row: number, column: number, value = 1): void {
    this.#rows.push(row);
    this.#columns.push(column);
    this.#values.push(value);
  }

  addMatrix(matrix: SparseMatrix): this {
    forEachEntry(matrix, (row, column, entry) => this.add(row, column, matrix.value[entry]));
    return this;
  }

  build(): SparseMatrix {
    const { size } = this;
    const { start, members } = groupIndices(this.#rows, size);
    const column = new Int32Array(members.length);
    const value = new Float64Array(members.length);
    const entryOf = new Int32Array(size).fill(-1);
    let count = 0;
    for (let row = 0, next = 0; row < size; row++) {
      start[row] = count;
      for (; next < start[row + 1]; next++) {
        const at = this.#columns[members[next]];
        if (entryOf[at] < start[row]) entryOf[at] = count++;
        column[entryOf[at]] = at;
        value[entryOf[at]] += this.#values[members[next]];
      }
    }
    start[size] = count;
    return { size, start, column: column.subarray(0, count), value: value.subarray(0, count) };
  }
}

/** The members of group `i` are at `start[i]` to `start[i + 1]`. */
export interface Groups {
  readonly start: Int32Array;
  readonly members: Int32Array;
}

/** The indices of `keys`, grouped by key and otherwise in order. */
export function groupIndices(keys: ArrayLike<number>, keyCount: number): Groups {
  const start = new Int32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) start[keys[i]]++;
  for (let key = 0; key < keyCount; key++) start[key + 1] += start[key];
  const members = new Int32Array(keys.length);
  for (let i = keys.length - 1; i >= 0; i--) members[--start[keys[i]]] = i;
  return { start, members };
}

export function forEachEntry(
  { size, start, column }: SparseMatrix,
  visit: (row: number, column: number, entry: number) => void,
): void {
  for (let row = 0; row < size; row++) {
    for (let entry = start[row]; entry < start[row + 1]; entry++) visit(row, column[entry], entry);
  }
}

/** The columns that a row has entries in: in an adjacency matrix, a node's neighbours. */
export function neighbors({ start, column }: SparseMatrix, row: number): Int32Array {
  return column.subarray(start[row], start[row + 1]);
}

export function degree({ start }: SparseMatrix, row: number): number {
  return start[row + 1] - start[row];
}

export function sum(a: SparseMatrix, b: SparseMatrix): SparseMatrix {
  return new MatrixBuilder(a.size).addMatrix(a).addMatrix(b).build();
}

export function multiply(matrix: SparseMatrix, vector: Float64Array, product: Float64Array): void {
  const { size, start, column, value } = matrix;
  for (let row = 0; row < size; row++) {
    let total = 0;
    for (let entry = start[row], end = start[row + 1]; entry < end; entry++) {
      total += value[entry] * vector[column[entry]];
    }
    product[row] = total;
  }
}

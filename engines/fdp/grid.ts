import type { Meter } from "../../core/model/meter.ts";

/** Sorts points into square cells, of which only the occupied ones take up memory. */
export class Grid {
  /**
   * The points' numbers, cell by cell. Cells are sorted by column and then by row. Within a cell
   * the highest number is first, which is the order in which Graphviz sums their forces.
   */
  readonly points: Int32Array;
  cellCount = 0;
  /** By cell: its first place in `points`, its column and its row. */
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  readonly #side: number;
  /** The column and the row of each entry in `points`. */
  readonly #columnAt: Int32Array;
  readonly #rowAt: Int32Array;

  constructor(count: number, side: number) {
    this.points = Int32Array.from({ length: count }, (_, point) => point);
    this.starts = new Int32Array(count + 1);
    this.columns = new Int32Array(count);
    this.rows = new Int32Array(count);
    this.#side = side;
    this.#columnAt = new Int32Array(count);
    this.#rowAt = new Int32Array(count);
  }

  fill(positions: Float64Array, meter: Meter): void {
    this.#sort(positions, meter);
    this.#findCells();
  }

  /** An insertion sort, which is quick because few points change cells between two calls. */
  #sort(positions: Float64Array, meter: Meter): void {
    const { points } = this;
    const columnAt = this.#columnAt;
    const rowAt = this.#rowAt;
    for (let next = 0; next < points.length; next++) {
      const point = points[next];
      const column = Math.floor(positions[2 * point] / this.#side) | 0;
      const row = Math.floor(positions[2 * point + 1] / this.#side) | 0;
      let place = next;
      for (; place > 0; place--) {
        const before = place - 1;
        if ((column - columnAt[before] || row - rowAt[before] || points[before] - point) > 0) break;
        points[place] = points[before];
        columnAt[place] = columnAt[before];
        rowAt[place] = rowAt[before];
      }
      points[place] = point;
      columnAt[place] = column;
      rowAt[place] = row;
      meter.spend(1 + next - place);
    }
  }

  #findCells(): void {
    const { points, starts, columns, rows } = this;
    const columnAt = this.#columnAt;
    const rowAt = this.#rowAt;
    let cell = -1;
    for (let place = 0; place < points.length; place++) {
      if (cell >= 0 && columnAt[place] === columns[cell] && rowAt[place] === rows[cell]) continue;
      starts[++cell] = place;
      columns[cell] = columnAt[place];
      rows[cell] = rowAt[place];
    }
    this.cellCount = cell + 1;
    starts[this.cellCount] = points.length;
  }

  /** Searches on from cell `from` for the cell at a column and row, or else the next after it. */
  seek(from: number, column: number, row: number): number {
    const { columns, rows, cellCount } = this;
    let cell = from;
    while (cell < cellCount && (columns[cell] - column || rows[cell] - row) < 0) cell++;
    return cell;
  }
}

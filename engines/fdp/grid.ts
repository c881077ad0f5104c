import type { Meter } from "../../core/model/meter.ts";

/** Shell's sort: the wide gaps are for the early steps, in which most points change cells. */
const GAPS = [301, 57, 10, 1];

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
    const { points } = this;
    for (let place = 0; place < points.length; place++) {
      this.#columnAt[place] = Math.floor(positions[2 * points[place]] / this.#side);
      this.#rowAt[place] = Math.floor(positions[2 * points[place] + 1] / this.#side);
    }
    for (const gap of GAPS) this.#sort(gap, meter);
    this.#findCells();
  }

  /** An insertion sort among the points that are a multiple of `gap` places apart. */
  #sort(gap: number, meter: Meter): void {
    const { points } = this;
    const columnAt = this.#columnAt;
    const rowAt = this.#rowAt;
    for (let next = gap; next < points.length; next++) {
      const point = points[next];
      const column = columnAt[next];
      const row = rowAt[next];
      let place = next;
      let steps = 1;
      for (; place >= gap; place -= gap, steps++) {
        const before = place - gap;
        if ((column - columnAt[before] || row - rowAt[before] || points[before] - point) > 0) break;
        points[place] = points[before];
        columnAt[place] = columnAt[before];
        rowAt[place] = rowAt[before];
      }
      points[place] = point;
      columnAt[place] = column;
      rowAt[place] = row;
      meter.spend(steps);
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

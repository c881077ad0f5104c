/** A spatial index of boxes: a uniform grid with about one cell for each item. */

import { boundsOf, type Box, growToBox, overlap } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";

export class BoxIndex<Item extends { readonly box: Readonly<Box> }> {
  readonly #extent = boundsOf([]);
  readonly #side: number;
  /** Row by row, from the bottom. Anything outside the extent goes to the nearest cell. */
  readonly #cells: (Item[] | undefined)[];
  readonly #meter: Meter;

  /** @param expected Sets the grid's extent and resolution. These items are not added. */
  constructor(expected: readonly Item[], meter: Meter) {
    for (const { box } of expected) growToBox(this.#extent, box);
    this.#side = Math.ceil(Math.sqrt(expected.length + 1));
    this.#cells = new Array(this.#side * this.#side).fill(undefined);
    this.#meter = meter;
  }

  static of<Item extends { readonly box: Readonly<Box> }>(
    items: readonly Item[],
    meter: Meter,
  ): BoxIndex<Item> {
    const index = new BoxIndex(items, meter);
    for (const item of items) index.add(item);
    return index;
  }

  add(item: Item): void {
    const { left, bottom, right, top } = item.box;
    const [first, last] = [this.#column(left), this.#column(right)];
    for (let row = this.#row(bottom), end = this.#row(top); row <= end; row++) {
      for (let column = first; column <= last; column++) {
        (this.#cells[row * this.#side + column] ??= []).push(item);
      }
      this.#meter.spend(10 * (last - first + 1));
    }
  }

  /** The items whose boxes overlap or touch the area, each once. */
  meeting(area: Readonly<Box>): Item[] {
    const found: Item[] = [];
    this.some(area, (item) => void found.push(item));
    return found;
  }

  /** Whether any item that overlaps or touches the area passes the test. */
  some(area: Readonly<Box>, test: (item: Item) => boolean | void = () => true): boolean {
    const firstColumn = this.#column(area.left);
    const lastColumn = this.#column(area.right);
    const firstRow = this.#row(area.bottom);
    for (let row = firstRow, lastRow = this.#row(area.top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.#cells[row * this.#side + column];
        if (!cell) continue;
        this.#meter.spend(5 + cell.length);
        for (let at = 0; at < cell.length; at++) {
          const { box } = cell[at];
          if (!overlap(box, area)) continue;
          // To visit an item once, use only the lower left cell that it shares with the area.
          const isFirst = (column === firstColumn || column === this.#column(box.left)) &&
            (row === firstRow || row === this.#row(box.bottom));
          if (isFirst && test(cell[at])) return true;
        }
      }
      this.#meter.spend(lastColumn - firstColumn + 1);
    }
    return false;
  }

  /** How many cells a search of the area looks into. */
  cellsUnder({ left, bottom, right, top }: Readonly<Box>): number {
    const columns = this.#column(right) - this.#column(left) + 1;
    return columns * (this.#row(top) - this.#row(bottom) + 1);
  }

  #column(x: number): number {
    return this.#slot((x - this.#extent.left) / (this.#extent.right - this.#extent.left));
  }

  #row(y: number): number {
    return this.#slot((y - this.#extent.bottom) / (this.#extent.top - this.#extent.bottom));
  }

  #slot(share: number): number {
    return share > 0 ? Math.min(Math.floor(share * this.#side), this.#side - 1) : 0;
  }
}

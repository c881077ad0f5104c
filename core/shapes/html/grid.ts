/** Which rows and columns a table's cells cover, how large those must be, and the rules between. */

import { type Box, box } from "../../math/geometry.ts";
import type { Place } from "../../model/diagnostics.ts";
import { Side } from "../../model/drawn/shape.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { CellMarkup, RowMarkup } from "./markup.ts";

/** Consecutive rows or columns, up to but without `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Slot {
  readonly cell: CellMarkup;
  readonly rows: Span;
  readonly columns: Span;
  readonly ruledBelow: boolean;
}

export interface Grid {
  /** Row by row. */
  readonly slots: readonly Slot[];
  readonly rowCount: number;
  readonly columnCount: number;
}

/** Puts each cell in the first columns of its row that no cell from above reaches into. */
export function assignSlots(
  rows: readonly RowMarkup[],
  limits: Limits,
  place: Place | undefined,
): Grid {
  const slots: Slot[] = [];
  const firstFreeRow: number[] = [];
  let rowCount = 0;
  rows.forEach(({ cells }, row) => {
    let start = 0;
    for (const cell of cells) {
      const { columnSpan = 1, rowSpan = 1 } = cell.settings;
      for (let column = start; column < start + columnSpan; column++) {
        if (firstFreeRow[column] > row) start = column + 1;
      }
      const end = start + columnSpan;
      rowCount = Math.max(rowCount, row + rowSpan);
      const area = rowCount * Math.max(firstFreeRow.length, end);
      enforceLimit(limits, "tableCells", area, "cells in a table", place);
      for (let column = start; column < end; column++) firstFreeRow[column] = row + rowSpan;
      const ruledBelow = rows[row + rowSpan - 1]?.ruledBelow ?? false;
      slots.push({
        cell,
        rows: { start: row, end: row + rowSpan },
        columns: { start, end },
        ruledBelow,
      });
      start = end;
    }
  });
  return { slots, rowCount, columnCount: firstFreeRow.length };
}

/**
 * The least sizes of rows or columns that hold their cells, by the automatic table layout of CSS 2:
 * single cells first, and then each spanning cell shares out what it still lacks.
 */
export function trackSizes(
  count: number,
  spacing: number,
  demands: readonly { readonly span: Span; readonly size: number }[],
): number[] {
  const sizes = new Array<number>(count).fill(0);
  for (const { span: { start, end }, size } of demands) {
    if (end - start === 1) sizes[start] = Math.max(sizes[start], size);
  }
  for (const { span: { start, end }, size } of demands) {
    if (end - start === 1) continue;
    const gaps = (end - start - 1) * spacing;
    const covered = totalOf(sizes, { start, end });
    if (covered + gaps >= size) continue;
    for (let i = start; i < end; i++) sizes[i] += (size - gaps - covered) / (end - start);
  }
  return sizes;
}

function totalOf(sizes: readonly number[], { start, end }: Span): number {
  let total = 0;
  for (let i = start; i < end; i++) total += sizes[i];
  return total;
}

/** The length of some rows or columns, with the spacing between them. */
export function spanLength(sizes: readonly number[], span: Span, spacing: number): number {
  return totalOf(sizes, span) + (span.end - span.start - 1) * spacing;
}

/** Where each row or column starts, and where one more would. Rows advance by `direction` -1. */
export function trackStarts(
  sizes: readonly number[],
  origin: number,
  direction: 1 | -1,
  spacing: number,
  surplus: number,
): number[] {
  const starts = [origin];
  const extra = surplus / sizes.length;
  sizes.forEach((size, i) => starts.push(starts[i] + direction * (size + extra + spacing)));
  return starts;
}

/** The sides of the table that a cell lies on. */
export function outerSides({ rows, columns }: Slot, grid: Grid): number {
  return (columns.start === 0 ? Side.left : 0) | (rows.start === 0 ? Side.top : 0) |
    (columns.end === grid.columnCount ? Side.right : 0) |
    (rows.end === grid.rowCount ? Side.bottom : 0);
}

/** The rules to the right of and below each cell. Those at the table's rim reach its border. */
export function ruleLines(
  grid: Grid,
  cellBoxes: readonly Readonly<Box>[],
  table: { readonly right: number; readonly border: number; readonly spacing: number },
): Box[] {
  const { spacing } = table;
  const half = Math.trunc(spacing / 2);
  const rim = table.border + half;
  const rules: Box[] = [];
  grid.slots.forEach((slot, index) => {
    const { left, bottom, right, top } = cellBoxes[index];
    const sides = outerSides(slot, grid);
    if (slot.cell.ruledRight && !(sides & Side.right)) {
      // A cell that spans every row reaches the border at the top only.
      const from = bottom - half - (sides & Side.bottom && !(sides & Side.top) ? rim : 0);
      const length = (sides & (Side.top | Side.bottom) ? rim : 0) + top - bottom + spacing;
      rules.push(box(right + half, from, right + half, from + length));
    }
    if (slot.ruledBelow && !(sides & Side.bottom)) {
      const before = sides & Side.left ? rim : 0;
      const next = grid.slots.at(index + 1);
      const endsShortRow = next && next.rows.start !== slot.rows.start;
      const after = sides & Side.right ? rim : endsShortRow ? table.right - (right + half) : 0;
      const from = left - before - half;
      const length = before + after + right - left + spacing;
      rules.push(box(from, bottom - half, from + length, bottom - half));
    }
  });
  return rules;
}

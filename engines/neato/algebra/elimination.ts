/** Solves dense linear systems. */

import type { Meter } from "../../../core/model/meter.ts";

const LEAST_PIVOT = 1e-10;

/**
 * Gaussian elimination with partial pivoting. Each row holds its coefficients, and then any number
 * of right-hand sides, which become the solutions. Returns false if the system is singular.
 */
export function gaussianElimination(rows: Float64Array[], meter: Meter): boolean {
  const size = rows.length;
  for (let i = 0; i < size; i++) {
    meter.spend(size * size);
    let best = i;
    for (let k = i; k < size; k++) if (Math.abs(rows[k][i]) >= Math.abs(rows[best][i])) best = k;
    const pivot = rows[best];
    if (Math.abs(pivot[i]) < LEAST_PIVOT) return false;
    rows[best] = rows[i];
    rows[i] = pivot;
    for (let k = i + 1; k < size; k++) subtract(rows[k], rows[k][i] / pivot[i], pivot, i);
  }
  for (let i = size - 1; i >= 0; i--) {
    meter.spend(size * size);
    const row = rows[i];
    for (let k = i + 1; k < size; k++) subtract(row, row[k], rows[k], size);
    for (let at = size; at < row.length; at++) row[at] /= row[i];
  }
  return true;
}

function subtract(row: Float64Array, factor: number, other: Float64Array, from: number): void {
  if (factor === 0) return;
  for (let at = from; at < row.length; at++) row[at] -= factor * other[at];
}

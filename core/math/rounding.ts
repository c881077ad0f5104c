import { POINTS_PER_INCH } from "./geometry.ts";

/** C's `round`: halves go away from zero, where `Math.round` sends them upwards. */
export function round(value: number): number {
  return value < 0 ? -Math.round(-value) : Math.round(value);
}

/**
 * Rounds by adding a half and truncating, as Graphviz does wherever it needs an integer. Unlike
 * {@link round} it never gives -0, and takes the largest double below 0.5 up to 1.
 */
export function roundToInteger(value: number): number {
  return Math.trunc(value >= 0 ? value + 0.5 : value - 0.5) + 0;
}

/** Converts inches to the nearest whole number of points. */
export function wholePoints(inches: number): number {
  return roundToInteger(inches * POINTS_PER_INCH);
}

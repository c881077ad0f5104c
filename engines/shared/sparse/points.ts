/** Points in two or more dimensions, in one flat array. */

import { forEachEntry, type SparseMatrix } from "./matrix.ts";

export interface Points {
  readonly dimensions: number;
  /** Point `i` starts at `i * dimensions`. */
  readonly coordinates: Float64Array;
}

/** Replaces a distance of zero as a divisor. */
export const LEAST_DISTANCE = 1e-15;

export function distanceBetween({ dimensions, coordinates }: Points, a: number, b: number): number {
  return Math.sqrt(
    squaredDistanceAt(coordinates, a * dimensions, coordinates, b * dimensions, dimensions),
  );
}

/** The squared distance between the points that start at two offsets. */
export function squaredDistanceAt(
  first: Float64Array,
  firstOffset: number,
  second: Float64Array,
  secondOffset: number,
  dimensions: number,
): number {
  // Spelling out the two axes that always exist keeps the loop off the hot path.
  const dx = first[firstOffset] - second[secondOffset];
  const dy = first[firstOffset + 1] - second[secondOffset + 1];
  let total = dx * dx + dy * dy;
  for (let axis = 2; axis < dimensions; axis++) {
    const difference = first[firstOffset + axis] - second[secondOffset + axis];
    total += difference * difference;
  }
  return total;
}

/** A copy with another number of dimensions. Only x and y are kept, and the rest are 0. */
export function withDimensions(points: Points, dimensions: number): Points {
  const count = points.coordinates.length / points.dimensions;
  const copy = { dimensions, coordinates: new Float64Array(dimensions * count) };
  copyPlane(points, copy);
  return copy;
}

/** Gives each point of `to` the x and y that it has in `from`. */
export function copyPlane(from: Points, to: Points): void {
  for (let point = 0; point < from.coordinates.length / from.dimensions; point++) {
    const start = point * from.dimensions;
    to.coordinates.set(from.coordinates.subarray(start, start + 2), point * to.dimensions);
  }
}

/** The least and the greatest coordinate on one axis. */
export function rangeAlong(
  { dimensions, coordinates }: Points,
  axis: number,
): { low: number; high: number } {
  let low = Infinity;
  let high = -Infinity;
  for (let at = axis; at < coordinates.length; at += dimensions) {
    if (coordinates[at] < low) low = coordinates[at];
    if (coordinates[at] > high) high = coordinates[at];
  }
  return { low, high };
}

export function scalePoints({ coordinates }: Points, factor: number): void {
  for (let i = 0; i < coordinates.length; i++) coordinates[i] *= factor;
}

/**
 * The mean edge length as Graphviz's `average_edge_length` has it. By mistake, that subtracts the
 * *first* coordinate of one end from every coordinate of the other. The scale of layouts depends on
 * it.
 */
export function nominalEdgeLength(
  graph: SparseMatrix,
  { dimensions, coordinates }: Points,
): number {
  let total = 0;
  forEachEntry(graph, (node, neighbor) => {
    let squares = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const offset = coordinates[node * dimensions + axis] - coordinates[neighbor * dimensions];
      squares += offset * offset;
    }
    total += Math.sqrt(squares);
  });
  return graph.column.length === 0 ? 1 : total / graph.column.length;
}

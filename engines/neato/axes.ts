/** A layout as one array of coordinates for each dimension. */

import { center, scale } from "../shared/sparse/vectors.ts";

export type Axes = readonly Float64Array[];

const STARTING_EXTENT = 10;

/** The largest absolute coordinate, but at least 1. */
export function extentOf(axis: Float64Array): number {
  return axis.reduce((most, value) => Math.abs(value) > most ? Math.abs(value) : most, 1);
}

export function nodeDistance(axes: Axes, a: number, b: number): number {
  let square = 0;
  for (const axis of axes) square += (axis[a] - axis[b]) * (axis[a] - axis[b]);
  return Math.sqrt(square);
}

/** The nodes in the order of their coordinates. */
export function orderAlong(axis: Float64Array): number[] {
  return [...axis.keys()].sort((a, b) => axis[a] - axis[b]);
}

/** Scales the initial layout so that its largest coordinate is at most `STARTING_EXTENT`. */
export function scaleStart(axes: Axes): void {
  const extent = Math.max(...axes.map(extentOf));
  for (const axis of axes) scale(axis, STARTING_EXTENT / extent);
}

/** Centres every axis, and then shifts y so that the first node is at 0. */
export function centerStart(axes: Axes): void {
  const [, y] = axes.map(center);
  y.set(y.map((value) => value - y[0]));
}

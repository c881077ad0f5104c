/**
 * Narrows a corridor to its route, which frees the rest for later edges. Matches Graphviz's
 * `limitBoxes`.
 */

import type { Box, Point } from "../../../../core/math/geometry.ts";
import { polylineSpline } from "../fit_spline.ts";

/** Coordinates this close count as equal. */
const NEAR = 0.0001;

const SAMPLES_PER_BOX = 10;
const REFINEMENTS = 15;

/** Narrows each box to the samples of `spline` at its height. `path` is what the spline smooths. */
export function narrowBoxes(boxes: Box[], spline: readonly Point[], path: readonly Point[]): void {
  const { x, y } = spline[0];
  if (
    spline.every((point) => Math.abs(point.y - y) <= NEAR) ||
    spline.every((point) => Math.abs(point.x - x) <= NEAR)
  ) {
    for (const box of boxes) box.left = box.right = x;
    return;
  }

  for (const box of boxes) {
    box.left = Number.MAX_VALUE;
    box.right = -Number.MAX_VALUE;
  }
  // A box of little height can fall between two samples, so sample more finely until none does.
  for (let refinement = 0; refinement < REFINEMENTS; refinement++) {
    widenToSamples(boxes, spline, (SAMPLES_PER_BOX << refinement) * boxes.length);
    if (boxes.every((box) => box.left <= box.right)) return;
  }
  widenToSamples(boxes, polylineSpline(path), SAMPLES_PER_BOX * boxes.length);
}

/**
 * Widens each box to the samples at its height. Consecutive samples form a *run* while they cross
 * no box's top or bottom, so the boxes are looked up only once per run.
 */
function widenToSamples(boxes: Box[], spline: readonly Point[], steps: number): void {
  const run = new Run();
  for (let index = 0; index + 3 < spline.length; index += 3) {
    const { x: x0, y: y0 } = spline[index];
    const { x: x1, y: y1 } = spline[index + 1];
    const { x: x2, y: y2 } = spline[index + 2];
    const { x: x3, y: y3 } = spline[index + 3];
    for (let step = 0; step <= steps; step++) {
      const x = deCasteljau(x0, x1, x2, x3, step / steps);
      const y = deCasteljau(y0, y1, y2, y3, step / steps);
      if (!(y > run.floor && y < run.ceiling)) run.restartAt(y, boxes);
      if (x < run.left) run.left = x;
      if (x > run.right) run.right = x;
    }
  }
  run.widenBoxes();
}

class Run {
  floor = NaN;
  ceiling = NaN;
  left = Infinity;
  right = -Infinity;
  /** The first `count` of these are the boxes at the run's height. */
  readonly #boxes: Box[] = [];
  #count = 0;

  widenBoxes(): void {
    for (let index = 0; index < this.#count; index++) {
      const box = this.#boxes[index];
      if (this.left < box.left) box.left = this.left;
      if (this.right > box.right) box.right = this.right;
    }
  }

  restartAt(y: number, boxes: readonly Box[]): void {
    this.widenBoxes();
    let floor = -Infinity;
    let ceiling = Infinity;
    this.#count = 0;
    for (const box of boxes) {
      const bottom = box.bottom - NEAR;
      const top = box.top + NEAR;
      if (y < bottom) {
        if (bottom < ceiling) ceiling = bottom;
      } else if (y > top) {
        if (top > floor) floor = top;
      } else {
        if (bottom > floor) floor = bottom;
        if (top < ceiling) ceiling = top;
        this.#boxes[this.#count++] = box;
      }
    }
    this.floor = floor;
    this.ceiling = ceiling;
    this.left = Infinity;
    this.right = -Infinity;
  }
}

function deCasteljau(v0: number, v1: number, v2: number, v3: number, t: number): number {
  const a = v0 + t * (v1 - v0);
  const b = v1 + t * (v2 - v1);
  const c = v2 + t * (v3 - v2);
  const ab = a + t * (b - a);
  return ab + t * (b + t * (c - b) - ab);
}

/** The quadtree that approximates repulsion. Matches Graphviz's QuadTree.c. */

import { type Points, rangeAlong } from "../../shared/sparse/points.ts";

export const NONE = -1;
export const ROOT = 0;

/** Barnes–Hut's θ: a cell acts as one body if its radius is below this share of its distance. */
export const OPENING_RATIO = 0.6;

/**
 * A tree of cubes over some points, in any number of dimensions. A leaf holds one point, or at the
 * greatest depth all that fall there. It keeps its arrays from one build to the next.
 */
export class Quadtree {
  /** The number of children that a cell has room for. */
  readonly fanOut: number;
  cellCount = 0;
  /** By cell: how many points it holds. */
  population = new Int32Array(0);
  /** By cell: half its side. */
  radius = new Float64Array(0);
  /** By cell and axis: its middle, and the mean of its points. */
  center = new Float64Array(0);
  mean = new Float64Array(0);
  /** By cell and quadrant, whose bit for an axis is set on the high side. */
  child = new Int32Array(0);
  /** By cell: the first of its points if it is a leaf, and otherwise none. */
  firstPoint = new Int32Array(0);
  /** By point: the next one in its leaf. */
  readonly nextPoint: Int32Array;

  constructor(readonly points: Points) {
    this.fanOut = 1 << points.dimensions;
    this.nextPoint = new Int32Array(points.coordinates.length / points.dimensions);
  }

  build(depth: number): void {
    this.cellCount = 0;
    this.#addLeaf(0);
    let side = 0.00001;
    for (let axis = 0; axis < this.points.dimensions; axis++) {
      const { low, high } = rangeAlong(this.points, axis);
      this.center[axis] = (low + high) * 0.5;
      side = Math.max(side, high - low);
    }
    this.radius[ROOT] = side * 0.52;
    for (let point = 1; point < this.nextPoint.length; point++) this.#insert(point, depth);
  }

  #insert(point: number, depth: number): void {
    let cell = ROOT;
    for (let level = 0; level < depth; level++) {
      this.#addToMean(cell, point, this.population[cell]++);
      const resident = this.firstPoint[cell];
      if (resident !== NONE) {
        // Split the leaf. The new point gets a child first, and the old one is inserted again.
        this.firstPoint[cell] = NONE;
        this.#descend(cell, point);
        point = resident;
      }
      cell = this.#descend(cell, point);
      if (cell === NONE) return;
    }
    // At the greatest depth, Graphviz counts the old mean once too often.
    this.#addToMean(cell, point, ++this.population[cell]);
    this.nextPoint[point] = this.firstPoint[cell];
    this.firstPoint[cell] = point;
  }

  #addToMean(cell: number, point: number, count: number): void {
    const { mean, points: { dimensions, coordinates } } = this;
    for (let axis = 0, at = cell * dimensions; axis < dimensions; axis++, at++) {
      mean[at] = (mean[at] * count + coordinates[point * dimensions + axis]) / (count + 1);
    }
  }

  /** The child that a point falls into. If there is none, the point gets a leaf there instead. */
  #descend(cell: number, point: number): number {
    const { dimensions, coordinates } = this.points;
    let quadrant = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const isHigh =
        coordinates[point * dimensions + axis] >= this.center[cell * dimensions + axis];
      quadrant |= +isHigh << axis;
    }
    const existing = this.child[cell * this.fanOut + quadrant];
    if (existing !== NONE) return existing;

    const leaf = this.#addLeaf(point);
    const { center } = this;
    const radius = this.radius[cell] / 2;
    this.radius[leaf] = radius;
    this.child[cell * this.fanOut + quadrant] = leaf;
    for (let axis = 0; axis < dimensions; axis++) {
      const direction = 2 * (quadrant >> axis & 1) - 1;
      center[leaf * dimensions + axis] = center[cell * dimensions + axis] + direction * radius;
    }
    return NONE;
  }

  #addLeaf(point: number): number {
    if (this.cellCount === this.population.length) this.#grow();
    const { fanOut, child, mean, points: { dimensions, coordinates } } = this;
    const leaf = this.cellCount++;
    this.population[leaf] = 1;
    this.firstPoint[leaf] = point;
    this.nextPoint[point] = NONE;
    for (let quadrant = 0; quadrant < fanOut; quadrant++) child[leaf * fanOut + quadrant] = NONE;
    for (let axis = 0; axis < dimensions; axis++) {
      mean[leaf * dimensions + axis] = coordinates[point * dimensions + axis];
    }
    return leaf;
  }

  #grow(): void {
    const cells = 2 * Math.max(this.cellCount, this.nextPoint.length);
    const { dimensions } = this.points;
    this.population = filled(new Int32Array(cells), this.population);
    this.radius = filled(new Float64Array(cells), this.radius);
    this.center = filled(new Float64Array(cells * dimensions), this.center);
    this.mean = filled(new Float64Array(cells * dimensions), this.mean);
    this.child = filled(new Int32Array(cells * this.fanOut), this.child);
    this.firstPoint = filled(new Int32Array(cells), this.firstPoint);
  }
}

function filled<T extends Int32Array | Float64Array>(array: T, start: ArrayLike<number>): T {
  array.set(start);
  return array;
}

/**
 * The push on one node from all others, where a distant cell stands in for the nodes within it.
 * Barnes and Hut, "A Hierarchical O(N log N) Force-Calculation Algorithm", Nature 324, 1986.
 *
 * This is where sfdp spends its time. So x and y are spelled out, and loops take any further axes.
 */

import { pow } from "../../math/pow.ts";
import { LEAST_DISTANCE, type Points } from "../sparse/points.ts";
import { NONE, OPENING_RATIO, type Quadtree, ROOT } from "./quadtree.ts";

/** Two nodes at an offset d push each other by `strength × d / |d|^falloff`. */
export interface Charge {
  readonly strength: number;
  readonly falloff: number;
}

/** The push of every other node, from where it is now. */
export function repelFromAll(
  node: number,
  { dimensions, coordinates }: Points,
  { strength, falloff }: Charge,
  force: Float64Array,
): void {
  const own = node * dimensions;
  const x = coordinates[own], y = coordinates[own + 1];
  let forceX = force[own], forceY = force[own + 1];
  for (let other = 0; other < coordinates.length; other += dimensions) {
    if (other === own) continue;
    const dx = x - coordinates[other], dy = y - coordinates[other + 1];
    let squares = dx * dx + dy * dy;
    for (let axis = 2; axis < dimensions; axis++) {
      const offset = coordinates[own + axis] - coordinates[other + axis];
      squares += offset * offset;
    }
    const divisor = pow(Math.max(Math.sqrt(squares), LEAST_DISTANCE), falloff);
    forceX += strength * dx / divisor;
    forceY += strength * dy / divisor;
    for (let axis = 2; axis < dimensions; axis++) {
      force[own + axis] += strength * (coordinates[own + axis] - coordinates[other + axis]) /
        divisor;
    }
  }
  force[own] = forceX;
  force[own + 1] = forceY;
}

/** A quadtree's inner cells and its points, as one list of *bodies* in depth-first order. */
export class BodyList {
  /** Since the last {@link load}: how many cells Graphviz would look at, and how many bodies pushed. */
  visits = 0;
  pushes = 0;
  readonly #tree: Quadtree;
  #count = 0;
  /** By body: for a cell, the first body after its subtree; for a point, the complement of its node. */
  #link = new Int32Array(0);
  #weight = new Float64Array(0);
  #radius = new Float64Array(0);
  /** By body and axis. */
  #center = new Float64Array(0);
  #mean = new Float64Array(0);
  /** The bodies that push the node in hand. */
  #chosen = new Int32Array(0);

  constructor(tree: Quadtree) {
    this.#tree = tree;
  }

  /** Takes a copy of the tree, so nodes push from where they were when it was built. */
  load(): void {
    const { population, nextPoint, points: { dimensions } } = this.#tree;
    const capacity = population.length + nextPoint.length;
    if (this.#link.length < capacity) {
      this.#link = new Int32Array(capacity);
      this.#chosen = new Int32Array(capacity);
      this.#weight = new Float64Array(capacity);
      this.#radius = new Float64Array(capacity);
      this.#center = new Float64Array(capacity * dimensions);
      this.#mean = new Float64Array(capacity * dimensions);
    }
    this.#count = this.visits = this.pushes = 0;
    this.#append(ROOT);
  }

  /** The tree is at most twenty levels deep. */
  #append(cell: number): void {
    const tree = this.#tree;
    const { dimensions, coordinates } = tree.points;
    for (let point = tree.firstPoint[cell]; point !== NONE; point = tree.nextPoint[point]) {
      const body = this.#count++;
      this.#link[body] = ~point;
      this.#weight[body] = 1;
      for (let axis = 0; axis < dimensions; axis++) {
        this.#mean[body * dimensions + axis] = coordinates[point * dimensions + axis];
      }
    }
    if (tree.firstPoint[cell] !== NONE) return;
    const body = this.#count++;
    this.#weight[body] = tree.population[cell];
    this.#radius[body] = tree.radius[cell];
    for (let axis = 0; axis < dimensions; axis++) {
      this.#center[body * dimensions + axis] = tree.center[cell * dimensions + axis];
      this.#mean[body * dimensions + axis] = tree.mean[cell * dimensions + axis];
    }
    for (let slot = cell * tree.fanOut, end = slot + tree.fanOut; slot < end; slot++) {
      if (tree.child[slot] !== NONE) this.#append(tree.child[slot]);
    }
    this.#link[body] = this.#count;
  }

  repel(node: number, { strength, falloff }: Charge, force: Float64Array): void {
    const { dimensions, coordinates } = this.#tree.points;
    const chosen = this.#chosen, weight = this.#weight, mean = this.#mean;
    const own = node * dimensions;
    const x = coordinates[own], y = coordinates[own + 1];
    let forceX = force[own], forceY = force[own + 1];
    for (let i = 0, count = this.#choose(node); i < count; i++) {
      const at = chosen[i] * dimensions;
      const dx = x - mean[at], dy = y - mean[at + 1];
      let squares = dx * dx + dy * dy;
      for (let axis = 2; axis < dimensions; axis++) {
        const offset = coordinates[own + axis] - mean[at + axis];
        squares += offset * offset;
      }
      const divisor = pow(Math.max(Math.sqrt(squares), LEAST_DISTANCE), falloff);
      const charge = weight[chosen[i]] * strength;
      forceX += charge * dx / divisor;
      forceY += charge * dy / divisor;
      for (let axis = 2; axis < dimensions; axis++) {
        force[own + axis] += charge * (coordinates[own + axis] - mean[at + axis]) / divisor;
      }
    }
    force[own] = forceX;
    force[own + 1] = forceY;
  }

  /** Opens the cells near a node, and returns how many bodies that leaves. */
  #choose(node: number): number {
    const { fanOut, points: { dimensions, coordinates } } = this.#tree;
    const link = this.#link, radius = this.#radius, center = this.#center, chosen = this.#chosen;
    const own = node * dimensions;
    const x = coordinates[own], y = coordinates[own + 1];
    let count = 0;
    let opened = 0;
    for (let body = 0, end = this.#count; body < end;) {
      const next = link[body];
      if (next < 0) {
        if (next !== ~node) chosen[count++] = body;
        body++;
        continue;
      }
      const at = body * dimensions;
      const dx = x - center[at], dy = y - center[at + 1];
      let squares = dx * dx + dy * dy;
      for (let axis = 2; axis < dimensions; axis++) {
        const offset = coordinates[own + axis] - center[at + axis];
        squares += offset * offset;
      }
      if (radius[body] < OPENING_RATIO * Math.sqrt(squares)) {
        chosen[count++] = body;
        body = next;
      } else {
        opened++;
        body++;
      }
    }
    this.visits += 1 + opened * fanOut;
    this.pushes += count;
    return count;
  }
}

/**
 * The repulsion on one node from all others, with each distant cell treated as one body. Barnes and
 * Hut, "A Hierarchical O(N log N) Force-Calculation Algorithm", Nature 324, 1986.
 */

import { raiseAll } from "../../../core/math/pow.ts";
import { LEAST_DISTANCE, type Points, squaredDistanceAt } from "../../shared/sparse/points.ts";
import { NONE, OPENING_RATIO, type Quadtree, ROOT } from "./quadtree.ts";

/** Two nodes at an offset d repel each other by `strength × d / |d|^falloff`. */
export interface Charge {
  readonly strength: number;
  readonly falloff: number;
}

/** The sources of repulsion: nodes, or cells of a quadtree. */
export interface Bodies {
  /** By body: how many nodes it stands for. */
  readonly weight: Float64Array;
  /** By body and axis. */
  readonly place: Float64Array;
  /** Lists the bodies that repel a node, and returns how many there are. */
  choose(node: number, chosen: Int32Array): number;
}

export class Repulsion {
  readonly #points: Points;
  readonly #charge: Charge;
  readonly #chosen: Int32Array;
  readonly #divisor: Float64Array;

  constructor(points: Points, charge: Charge) {
    const count = points.coordinates.length / points.dimensions;
    this.#points = points;
    this.#charge = charge;
    this.#chosen = new Int32Array(count);
    this.#divisor = new Float64Array(count);
  }

  /** Adds the repulsion on one node to `force`. */
  apply(node: number, bodies: Bodies, force: Float64Array): void {
    const { dimensions, coordinates } = this.#points;
    const { strength, falloff } = this.#charge;
    const { weight, place } = bodies;
    const chosen = this.#chosen, divisor = this.#divisor;
    const own = node * dimensions;
    const count = bodies.choose(node, chosen);
    for (let i = 0; i < count; i++) {
      const distance = Math.sqrt(
        squaredDistanceAt(coordinates, own, place, chosen[i] * dimensions, dimensions),
      );
      divisor[i] = Math.max(distance, LEAST_DISTANCE);
    }
    raiseAll(divisor, count, falloff);
    for (let axis = 0; axis < dimensions; axis++) {
      const coordinate = coordinates[own + axis];
      let total = force[own + axis];
      for (let i = 0; i < count; i++) {
        const body = chosen[i];
        total += weight[body] * strength * (coordinate - place[body * dimensions + axis]) /
          divisor[i];
      }
      force[own + axis] = total;
    }
  }
}

/** Exact repulsion: each node is a body, at its current position. */
export class NodeBodies implements Bodies {
  readonly weight: Float64Array;
  readonly place: Float64Array;

  constructor({ dimensions, coordinates }: Points) {
    this.weight = new Float64Array(coordinates.length / dimensions).fill(1);
    this.place = coordinates;
  }

  choose(node: number, chosen: Int32Array): number {
    const count = this.weight.length - 1;
    for (let i = 0; i < count; i++) chosen[i] = i < node ? i : i + 1;
    return count;
  }
}

/** A quadtree's inner cells and its points, as one list in depth-first order. */
export class TreeBodies implements Bodies {
  weight = new Float64Array(0);
  place = new Float64Array(0);
  /** Since the last {@link load}: the cells that Graphviz would visit, and the bodies chosen. */
  visits = 0;
  pushes = 0;
  readonly #tree: Quadtree;
  #count = 0;
  /** By body: for a cell, the first body after its subtree; for a point, `~node`. */
  #link = new Int32Array(0);
  #radius = new Float64Array(0);
  /** By body and axis. */
  #center = new Float64Array(0);

  constructor(tree: Quadtree) {
    this.#tree = tree;
  }

  /** Copies the tree, so nodes repel from their positions at the start of the sweep. */
  load(): void {
    const { population, nextPoint, points: { dimensions } } = this.#tree;
    const capacity = population.length + nextPoint.length;
    if (this.#link.length < capacity) {
      this.#link = new Int32Array(capacity);
      this.weight = new Float64Array(capacity);
      this.#radius = new Float64Array(capacity);
      this.#center = new Float64Array(capacity * dimensions);
      this.place = new Float64Array(capacity * dimensions);
    }
    this.#count = this.visits = this.pushes = 0;
    this.#append(ROOT);
  }

  /** Recursive, but the tree has at most twenty levels. */
  #append(cell: number): void {
    const tree = this.#tree;
    const { dimensions, coordinates } = tree.points;
    for (let point = tree.firstPoint[cell]; point !== NONE; point = tree.nextPoint[point]) {
      const body = this.#count++;
      this.#link[body] = ~point;
      this.weight[body] = 1;
      for (let axis = 0; axis < dimensions; axis++) {
        this.place[body * dimensions + axis] = coordinates[point * dimensions + axis];
      }
    }
    if (tree.firstPoint[cell] !== NONE) return;
    const body = this.#count++;
    this.weight[body] = tree.population[cell];
    this.#radius[body] = tree.radius[cell];
    for (let axis = 0; axis < dimensions; axis++) {
      this.#center[body * dimensions + axis] = tree.center[cell * dimensions + axis];
      this.place[body * dimensions + axis] = tree.mean[cell * dimensions + axis];
    }
    for (let slot = cell * tree.fanOut, end = slot + tree.fanOut; slot < end; slot++) {
      if (tree.child[slot] !== NONE) this.#append(tree.child[slot]);
    }
    this.#link[body] = this.#count;
  }

  /** Takes distant cells whole, and descends into those near the node. */
  choose(node: number, chosen: Int32Array): number {
    const { fanOut, points: { dimensions, coordinates } } = this.#tree;
    const link = this.#link, radius = this.#radius, center = this.#center;
    const own = node * dimensions;
    let count = 0;
    let opened = 0;
    for (let body = 0, end = this.#count; body < end;) {
      const next = link[body];
      if (next < 0) {
        if (next !== ~node) chosen[count++] = body;
        body++;
        continue;
      }
      const squares = squaredDistanceAt(coordinates, own, center, body * dimensions, dimensions);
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

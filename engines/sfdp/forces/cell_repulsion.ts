/**
 * `quadtree=fast`: computes repulsion between whole cells that are far apart, and distributes it to
 * their nodes. Matches Graphviz's `QuadTree_get_repulsive_force`.
 */

import { pow } from "../../../core/math/pow.ts";
import { distanceBetween, LEAST_DISTANCE, squaredDistanceAt } from "../../shared/sparse/points.ts";
import { NONE, OPENING_RATIO, type Quadtree, ROOT } from "./quadtree.ts";
import type { Charge } from "./repulsion.ts";

/** Adds each node's repulsion to `force`. Returns Graphviz's measure of the work per node. */
export function repelByCells(tree: Quadtree, charge: Charge, force: Float64Array): number {
  const { fanOut, child, radius, mean, population, firstPoint, nextPoint } = tree;
  const { dimensions, coordinates } = tree.points;
  const { strength, falloff } = charge;
  const cellForce = new Float64Array(tree.cellCount * dimensions);
  let cellPairs = 0;
  let pointPairs = 0;

  const repel = (
    places: Float64Array,
    forces: Float64Array,
    a: number,
    b: number,
    weight: number,
    distance: number,
  ): void => {
    const divisor = falloff === 2 ? distance * distance : pow(distance, falloff);
    for (let i = a * dimensions, j = b * dimensions, end = i + dimensions; i < end; i++, j++) {
      const part = weight * strength * (places[i] - places[j]) / divisor;
      forces[i] += part;
      forces[j] -= part;
    }
  };
  const interactLeaves = (first: number, second: number): void => {
    for (let a = firstPoint[first]; a !== NONE; a = nextPoint[a]) {
      for (let b = firstPoint[second]; b !== NONE; b = nextPoint[b]) {
        if (first === second && b <= a) continue;
        const distance = distanceBetween(tree.points, a, b);
        repel(coordinates, force, a, b, 1, Math.max(distance, LEAST_DISTANCE));
        pointPairs++;
      }
    }
  };
  // The recursion is shallow, since the tree has at most twenty levels.
  const interact = (a: number, b: number): void => {
    const distance = Math.sqrt(
      squaredDistanceAt(mean, a * dimensions, mean, b * dimensions, dimensions),
    );
    if (radius[a] + radius[b] < OPENING_RATIO * distance) {
      repel(mean, cellForce, a, b, population[a] * population[b], distance);
      cellPairs++;
      return;
    }
    if (firstPoint[a] !== NONE && firstPoint[b] !== NONE) return interactLeaves(a, b);
    const opensSecond = firstPoint[a] !== NONE || (firstPoint[b] === NONE && radius[b] > radius[a]);
    const opened = opensSecond ? b : a;
    for (let slot = opened * fanOut, end = slot + fanOut; slot < end; slot++) {
      if (child[slot] === NONE) continue;
      if (a !== b) interact(child[slot], opensSecond ? a : b);
      else {
        for (let later = slot; later < end; later++) {
          if (child[later] !== NONE) interact(child[slot], child[later]);
        }
      }
    }
  };
  interact(ROOT, ROOT);
  distributeCellForces(tree, cellForce, force);

  const nodes = nextPoint.length;
  return cellPairs / nodes + 0.85 * (pointPairs / nodes) + 3.3 * (tree.cellCount / nodes);
}

/** Passes each cell's force down to its nodes. Parents are numbered first, so one pass does it. */
function distributeCellForces(tree: Quadtree, cellForce: Float64Array, force: Float64Array): void {
  const { fanOut, child, population, firstPoint, nextPoint, points: { dimensions } } = tree;
  const share = (cell: number, forces: Float64Array, recipient: number, weight: number): void => {
    for (let axis = 0; axis < dimensions; axis++) {
      forces[recipient * dimensions + axis] += weight / population[cell] *
        cellForce[cell * dimensions + axis];
    }
  };
  for (let cell = 0; cell < tree.cellCount; cell++) {
    for (let point = firstPoint[cell]; point !== NONE; point = nextPoint[point]) {
      share(cell, force, point, 1);
    }
    for (let slot = cell * fanOut; slot < (cell + 1) * fanOut; slot++) {
      if (child[slot] !== NONE) share(cell, cellForce, child[slot], population[child[slot]]);
    }
  }
}

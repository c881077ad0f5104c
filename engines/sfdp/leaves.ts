/** The attribute `beautify`. Matches Graphviz's `beautify_leaves`. */

import { cos, sin } from "../../core/math/trigonometry.ts";
import { degree, neighbors, type SparseMatrix } from "../shared/sparse/matrix.ts";
import { distanceBetween, type Points } from "../shared/sparse/points.ts";

/** The angle that is left free on each side of the x axis. */
const GAP = 0.1;

/** Spaces the leaves of each node evenly around it, at their mean distance. */
export function spreadLeaves(graph: SparseMatrix, points: Points): void {
  const { dimensions, coordinates } = points;
  const done = new Uint8Array(graph.size);
  for (let first = 0; first < graph.size; first++) {
    if (degree(graph, first) !== 1) continue;
    const [hub] = neighbors(graph, first);
    if (done[first] || done[hub]) continue;
    done[hub] = 1;
    const leaves = neighbors(graph, hub).filter((node) => degree(graph, node) === 1);
    const total = leaves.reduce((sum, leaf) => sum + distanceBetween(points, hub, leaf), 0);
    const radius = total / leaves.length;
    let angle = GAP;
    for (const leaf of leaves) {
      done[leaf] = 1;
      coordinates[leaf * dimensions] = cos(angle) * radius + coordinates[hub * dimensions];
      coordinates[leaf * dimensions + 1] = sin(angle) * radius + coordinates[hub * dimensions + 1];
      angle += (2 * Math.PI - GAP - GAP) / leaves.length;
    }
  }
}

/** Moves nodes apart after a layout that ignored their sizes. Matches Graphviz's `adjustNodes`. */

import { Rand } from "../../../core/math/random/rand.ts";
import type { Context } from "../../../core/model/context.ts";
import { adjacencyMatrix } from "../sparse/adjacency.ts";
import { type OverlapMode, readOverlapMode } from "./mode.ts";
import { separateOrthogonally } from "./orthogonal/mod.ts";
import { growUntilClear } from "./outlines/outlined_nodes.ts";
import { removeOverlapsByPrism } from "./prism.ts";
import { dimensionsOf, type OverlapProblem } from "./problem.ts";
import { separateByProjection } from "./projection.ts";
import { compress, scaleUp } from "./scaling.ts";
import { applyNormalize, applyScale } from "./transform.ts";
import { separateByVoronoi } from "./voronoi/mod.ts";

export { type Margin, readEdgeMargin, readNodeMarginInInches } from "./margins.ts";
export { type OverlapMode, readOverlapMode } from "./mode.ts";
export { overlapProblemOf } from "./problem.ts";

/**
 * Applies `normalize` and `scale`, and then removes overlaps from `problem.positions`. Returns
 * whether Graphviz counts the nodes as moved, which it never does for prism, vpsc and the ortho
 * methods.
 */
export function removeOverlaps(
  problem: OverlapProblem,
  context: Context,
  mode: OverlapMode = readOverlapMode(problem.attributes, context.warn),
): boolean {
  if (problem.bodies.length < 2) return false;
  const turned = applyNormalize(problem);
  const scaled = applyScale(problem);
  return separate(problem, mode, context) || turned || scaled;
}

function separate(problem: OverlapProblem, mode: OverlapMode, context: Context): boolean {
  // neato's `mode=ipsep` applies `overlap=ipsep` during the layout.
  if (mode.method === "none" || mode.method === "ipsep") return false;
  const { meter } = context;
  meter.report("removing overlaps");
  switch (mode.method) {
    case "scale":
    case "scalexy":
      return scaleUp(problem, mode.method, meter);
    case "compress":
      return compress(problem, meter);
    case "oscale":
      return growUntilClear(problem, context);
    case "voronoi":
      return separateByVoronoi(problem, context);
    case "vpsc":
      separateByProjection(problem, meter);
      return false;
    case "prism": {
      const { attributes, bodies, ties, positions, random = new Rand() } = problem;
      const graph = adjacencyMatrix(bodies.length, ties);
      const points = { dimensions: dimensionsOf(problem), coordinates: positions };
      removeOverlapsByPrism({ ...mode, attributes, bodies, graph, points, random }, context);
      return false;
    }
    default:
      separateOrthogonally(problem, mode.method, meter);
      return false;
  }
}

/** Moves nodes apart after a layout that took them for points. Matches Graphviz's `adjustNodes`. */

import { Rand } from "../../../core/math/random/rand.ts";
import type { Context } from "../../../core/model/context.ts";
import { adjacencyMatrix } from "../sparse/adjacency.ts";
import { type OverlapMode, readOverlapMode } from "./mode.ts";
import { separateOrthogonally } from "./orthogonal/mod.ts";
import { growUntilClear } from "./outlines/outlined_nodes.ts";
import { removeOverlapsByPrism } from "./prism.ts";
import { separateByProjection } from "./projection.ts";
import { compress, enlarge } from "./scaling.ts";
import { dimensionsOf, type Scene } from "./problem.ts";
import { applyScale, normalize } from "./transform.ts";
import { spreadOverCells } from "./voronoi/mod.ts";

export { type Margin, readEdgeMargin, readNodeMarginInInches } from "./margins.ts";
export { type OverlapMode, readOverlapMode } from "./mode.ts";
export { sceneOf } from "./problem.ts";

/**
 * Applies `normalize` and `scale`, and then removes overlaps from `scene.positions`. Returns whether
 * Graphviz counts the nodes as moved, which it never does for prism, vpsc and the ortho methods.
 */
export function removeOverlaps(
  scene: Scene,
  context: Context,
  mode: OverlapMode = readOverlapMode(scene.attributes, context.warn),
): boolean {
  if (scene.bodies.length < 2) return false;
  const turned = normalize(scene);
  const scaled = applyScale(scene);
  return separate(scene, mode, context) || turned || scaled;
}

function separate(scene: Scene, mode: OverlapMode, context: Context): boolean {
  // neato sees to `ipsep` while it lays out.
  if (mode.method === "none" || mode.method === "ipsep") return false;
  const { meter } = context;
  meter.report("removing overlaps");
  switch (mode.method) {
    case "scale":
    case "scalexy":
      return enlarge(scene, mode.method, meter);
    case "compress":
      return compress(scene, meter);
    case "oscale":
      return growUntilClear(scene, context);
    case "voronoi":
      return spreadOverCells(scene, context);
    case "vpsc":
      separateByProjection(scene, meter);
      return false;
    case "prism": {
      const { attributes, bodies, ties, positions, random = new Rand() } = scene;
      const graph = adjacencyMatrix(bodies.length, ties);
      const points = { dimensions: dimensionsOf(scene), coordinates: positions };
      removeOverlapsByPrism({ ...mode, attributes, bodies, graph, points, random }, context);
      return false;
    }
    default:
      separateOrthogonally(scene, mode.method, meter);
      return false;
  }
}

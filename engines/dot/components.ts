/** Under `pack` or `packmode`, dot draws each component alone. Matches Graphviz's `doDot`. */

import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Piece } from "../layered/arrange.ts";
import { clustersIn } from "../shared/drawing/clusters.ts";
import { applyPlacement, type Placement, placementOf } from "../shared/drawing/placement.ts";
import {
  asksForPacking,
  connectedComponents,
  packPlacements,
  readPacking,
  type Silhouette,
  silhouetteOf,
} from "../shared/packing/mod.ts";

/**
 * The components, in which a cluster stays whole. None unless the graph asks for packing. An empty
 * cluster is not drawn, but takes a place as a component without nodes.
 */
export function componentsToPack(drawing: Drawing): DrawnNode[][] {
  if (!asksForPacking(drawing.graph.attributes) || drawing.nodes.length === 0) return [];
  const bonds = clustersIn(drawing.graph).map(({ nodes }) => nodes);
  const parts = connectedComponents(drawing, bonds);
  const partOf = new Map(
    parts.flatMap((part) => part.map(({ source }) => [source, part] as const)),
  );
  return [...new Set(bonds.map(([first]) => partOf.get(first) ?? []).concat(parts))];
}

export function packPieces(drawing: Drawing, pieces: readonly Piece[], context: Context): void {
  const parts = pieces.map(({ nodes, clusters, labels }) => ({
    ...placementOf(nodes, clusters),
    labels,
  }));
  const packing = readPacking(drawing.graph.attributes, "graph");
  const silhouettes = parts.map((part) => groupedSilhouette(drawing, part));
  const whole = packPlacements(drawing, parts, packing, context, { silhouettes });
  applyPlacement(whole);
  drawing.clusters = pieces.flatMap(({ clusters }) => clusters);
}

/** Under `packmode=clust` Graphviz treats dot's unclustered nodes as one more cluster, without a box. */
function groupedSilhouette(drawing: Drawing, part: Placement): Silhouette {
  const groups = new Map(
    part.clusters?.flatMap(({ source }) => source.nodes.map((node) => [node, source] as const)),
  );
  return silhouetteOf(drawing, part, ({ source }) => groups.get(source) ?? part);
}

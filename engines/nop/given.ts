/** Reads given positions and routes from the attributes that the DOT formats write. */

import { type Box, box, type Point, POINTS_PER_INCH } from "../../core/math/geometry.ts";
import { DotError, type Warn } from "../../core/model/diagnostics.ts";
import type {
  Drawing,
  DrawnCluster,
  DrawnEdge,
  DrawnLabel,
  Spline,
} from "../../core/model/drawn/drawing.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import {
  describeEdge,
  isCluster,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { scanNumbers } from "../../core/model/values/scan.ts";
import { sizeTitle, type Sizing } from "../../core/shapes/mod.ts";
import { clusterTree } from "../shared/drawing/clusters.ts";
import type { Placement } from "../shared/drawing/placement.ts";
import { placeLabel } from "../shared/routing/labels.ts";

/** Reads the positions of nodes, clusters, titles and the nodes' external labels. */
export function readPlacement(
  { graph, nodes, title }: Drawing,
  sizing: Sizing,
): Required<Omit<Placement, "labels">> {
  const positions = new Float64Array(2 * nodes.length);
  for (const { source: { index, givenName, attributes, place }, externalLabel } of nodes) {
    const center = readPoint(attributes.text("pos"));
    // fdp writes no `pos` for a node that represents a cluster, so its output must be accepted.
    if (!center && !givenName.startsWith("cluster")) {
      const cause = `node "${givenName}" needs pos="x,y", since this engine places no nodes`;
      throw new DotError("option", cause, attributes.place("pos") ?? place);
    }
    positions[2 * index] = (center?.x ?? 0) / POINTS_PER_INCH;
    positions[2 * index + 1] = (center?.y ?? 0) / POINTS_PER_INCH;
    readLabelPosition(externalLabel, attributes, "xlp");
  }
  readLabelPosition(title, graph.attributes, "lp");
  const hasBox = (subgraph: SourceSubgraph): boolean => isCluster(subgraph) && !!readBox(subgraph);
  const describe = (cluster: SourceSubgraph): Pick<DrawnCluster, "box" | "title"> => {
    const title = sizeTitle(cluster, sizing);
    readLabelPosition(title, cluster.attributes, "lp");
    return { box: readBox(cluster)!, title };
  };
  return { nodes, positions, clusters: clusterTree(graph, describe, hasBox) };
}

/** Gives each edge with a valid `pos` that route, and its labels their positions. */
export function readRoutes({ graph, edges }: Drawing, warn: Warn): void {
  for (const edge of edges) {
    const { attributes } = edge.source;
    if (!attributes.text("pos")) continue;
    edge.splines = readSplines(edge) ?? [];
    if (edge.splines.length === 0) {
      const cause = `pos of ${describeEdge(edge.source, graph)} is not a list of 3n+1 points`;
      warn("attribute", `${cause}; the edge is routed anew`, attributes.place("pos"));
      continue;
    }
    readLabelPosition(edge.label, attributes, "lp");
    readLabelPosition(edge.externalLabel, attributes, "xlp");
    readLabelPosition(edge.headLabel, attributes, "head_lp");
    readLabelPosition(edge.tailLabel, attributes, "tail_lp");
  }
}

function readSplines({ source, tailArrow, headArrow }: DrawnEdge): Spline[] | undefined {
  const splines: Spline[] = [];
  // As in Graphviz, an arrow's tip also applies to the splines that follow.
  let start: Point | undefined;
  let end: Point | undefined;
  for (const text of source.attributes.text("pos").split(";")) {
    const words = text.trim().split(/\s+/);
    if (words[0].startsWith("s,")) start = readPoint(words.shift()!.slice(2));
    if (words[0]?.startsWith("e,")) end = readPoint(words.shift()!.slice(2));
    const points = words.flatMap((word) => readPoint(word) ?? []);
    if (points.length < Math.max(words.length, 4) || points.length % 3 !== 1) return undefined;
    splines.push({
      points,
      startArrow: start && tailArrow && { arrow: tailArrow, tip: start },
      endArrow: end && headArrow && { arrow: headArrow, tip: end },
    });
  }
  return splines;
}

function readLabelPosition(
  label: DrawnLabel | undefined,
  attributes: Attributes,
  name: string,
): void {
  const center = label && readPoint(attributes.text(name));
  if (center) placeLabel(label, center);
}

function readPoint(text: string): Point | undefined {
  const { values } = scanNumbers(text, 2);
  return values.length === 2 ? { x: values[0], y: values[1] } : undefined;
}

/** A box that was written with y pointing down is normalized. */
function readBox({ attributes }: SourceSubgraph): Box | undefined {
  const { values } = scanNumbers(attributes.text("bb"), 4);
  const [left, bottom, right, top] = values;
  return values.length < 4
    ? undefined
    : box(left, Math.min(bottom, top), right, Math.max(bottom, top));
}

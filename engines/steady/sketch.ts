/** A graph in which everything has a size, beside what is remembered of it. */

import type { Box, Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnLabel, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Traits } from "../../core/model/pipeline.ts";
import {
  endsOf,
  isCluster,
  type SourceEnd,
  type SourceGraph,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { sizeEdge } from "../../core/shapes/mod.ts";
import { Regions } from "../shared/drawing/regions.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { isPinnedInSource } from "../shared/settings/given_position.ts";
import { readEdgeStyle } from "../shared/settings/graph.ts";

export interface Sketch {
  /** Upright, whatever its `rankdir`. */
  readonly drawing: Drawing;
  readonly regions: Regions;
  /** By index: the nodes, and then the ends of edges at clusters. */
  readonly ends: readonly DrawnNode[];
  /** Whether the coordinates are the caller's. Otherwise the picture is moved to the origin. */
  readonly isAnchored: boolean;
  /** Whether the caller or the graph has pinned it, so that it gives way to nothing. */
  readonly isFixed: (end: SourceEnd) => boolean;
  readonly context: Context;
}

/** A remembered length is rounded to hundredths. */
export const ROUNDING = 0.02;

export function sketchOf(
  source: SourceGraph,
  traits: Traits,
  context: Context,
  isAnchored: boolean,
): Sketch {
  const { graph, directionOf } = traits.read?.(source, context) ?? { graph: source };
  const sizing = upright({ ...graph, nodes: endsOf(graph), clusterEnds: [] }, context);
  const isStraight = traits.steadiness === "springs" && !context.pins;
  const style = readEdgeStyle(graph, isStraight ? "line" : "spline", context.warn);
  const started = startDrawing({ ...sizing, directionOf }, style);
  const { nodes: ends } = started;
  // Ports are wanted in the picture's frame, whichever way the fields of their nodes run.
  const edges = directionOf
    ? started.edges.map(({ source, tail, head }) => sizeEdge(source, tail, head, sizing))
    : started.edges;
  const isDrawn = (cluster: SourceSubgraph): boolean =>
    isCluster(cluster) && cluster.nodes.length > 0 && (traits.drawsCluster?.(cluster) ?? true);
  return {
    drawing: { ...started, graph, nodes: ends.slice(0, graph.nodes.length), edges },
    regions: new Regions(started, sizing, isDrawn),
    ends,
    isAnchored,
    isFixed: ({ givenName, cluster, attributes }) =>
      !cluster && context.pins?.has(givenName) ||
      traits.steadiness === "springs" && isPinnedInSource(attributes),
    context,
  };
}

export function hasSize({ left, bottom, right, top }: Readonly<Box>, size: Size): boolean {
  return Math.abs(right - left - size.width) < ROUNDING &&
    Math.abs(top - bottom - size.height) < ROUNDING;
}

/** A label that was not placed is not remembered, and does not count as a change. */
export function fitsAsBefore(label: DrawnLabel | undefined, before: Box | undefined): boolean {
  return !before || (label !== undefined && hasSize(before, label.content.size));
}

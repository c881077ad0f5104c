/** The first step of every engine: gives each node, edge and label its size. */

import { box } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing, DrawnNode, EdgeStyle } from "../../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../../core/model/limits.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { fitNode, sizeEdge, sizeNode, sizeTitle, type Sizing } from "../../../core/shapes/mod.ts";
import { readEdgeStyle } from "../settings/graph.ts";

const STEPS_PER_OBJECT = 500;
/** About how many characters of output one corner of an outline takes. */
const LENGTH_PER_CORNER = 20;

/** The sizing for an engine that has no ranks, and so ignores `rankdir`. */
export function upright(graph: SourceGraph, context: Context): Sizing {
  return { graph, rankDirection: "TB", context };
}

/** A drawing in which everything has a size, and nothing has a position yet. */
export function startDrawing(
  sizing: Sizing,
  edgeStyle: EdgeStyle = readEdgeStyle(sizing.graph, "line", sizing.context.warn),
): Drawing {
  const { graph, rankDirection, context: { meter } } = sizing;
  meter.report("sizing");
  const title = sizeTitle(graph, sizing);
  const nodes = sizeNodes(sizing).map((node) => fitNode(node, sizing));
  const edges = graph.edges.map((edge) => {
    meter.spend(STEPS_PER_OBJECT);
    return sizeEdge(edge, nodes[edge.tail.index], nodes[edge.head.index], sizing);
  });
  return {
    graph,
    box: box(0, 0, 0, 0),
    title,
    nodes,
    edges,
    clusters: [],
    rankDirection,
    edgeStyle,
    members: new Map(),
  };
}

/** Throws as soon as the outlines so far would exceed the limit on output length. */
export function sizeNodes(sizing: Sizing): DrawnNode[] {
  const { graph, context: { meter, limits } } = sizing;
  let outlineLength = 0;
  let previous: DrawnNode | undefined;
  return graph.nodes.map((node) => {
    meter.spend(STEPS_PER_OBJECT);
    const drawn = sizeNode(node, sizing, previous);
    previous = drawn;
    const { shape } = drawn;
    const corners = shape.kind === "record" ? 0 : shape.rings.length * shape.outline.length;
    meter.spend(10 * corners);
    outlineLength += LENGTH_PER_CORNER * corners;
    enforceLimit(limits, "outputLength", outlineLength, "characters of output", node.place);
    return drawn;
  });
}

import { box } from "../math/geometry.ts";
import type { Drawing, EdgeStyle } from "../model/drawing.ts";
import { sizeEdge, sizeNode, sizeTitle, type Sizing } from "../shapes/mod.ts";

const STEPS_PER_OBJECT = 500;

/** The first step of every engine: a drawing in which everything has a size, and nothing a place. */
export function startDrawing(sizing: Sizing, edgeStyle: EdgeStyle): Drawing {
  const { graph, rankDirection, context: { meter } } = sizing;
  meter.report("sizing");
  const title = sizeTitle(graph, sizing);
  const nodes = graph.nodes.map((node) => {
    meter.spend(STEPS_PER_OBJECT);
    return sizeNode(node, sizing);
  });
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

import type { Box, Point } from "../../../core/math/geometry.ts";
import { insideTest } from "../../../core/shapes/mod.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Vertex } from "../draft/vertex.ts";

/**
 * A node's inside test while it still counts the room for its loops as its own width. Graphviz
 * gives that room back only when it routes through corridors, and stretches polygons until then.
 */
export function outlineWithLoops(
  graph: LayeredGraph,
  { node, leftWidth, rightWidth, reach }: Vertex,
  portBox: Readonly<Box> | undefined,
): (point: Point) => boolean {
  const isInside = insideTest(node!, graph.problem.sizing.rankDirection, portBox);
  const { shape } = node!;
  const stretches = shape.kind === "polygon" && !shape.fixedShape && shape.name !== "star";
  if (portBox || !stretches) return isInside;
  const scale = (leftWidth + rightWidth) / (leftWidth + reach);
  return ({ x, y }) => isInside({ x: x * scale, y });
}

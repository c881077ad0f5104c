/** Converts nodes to the maze's obstacles, and routes through the maze to points. */

import { type Box, boxAround, type Point } from "../../../core/math/geometry.ts";
import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { nodeSize } from "../drawing/placement.ts";
import type { Segment } from "./segments.ts";

export function obstacle(node: DrawnNode, direction: RankDirection): Box {
  const { width, height } = nodeSize(node, isSideways(direction));
  return boxAround(node.center, { width: Math.max(width, 2), height: Math.max(height, 2) });
}

/** A route's corners, with `start` and `end` projected onto its first and last tracks. */
export function corners(start: Point, end: Point, route: readonly Segment[]): Point[] {
  // The route is empty if other nodes enclose an end. The edge then gets a single bend.
  if (route.length === 0) return [start, { x: start.x, y: end.y }, end];
  const onTrack = ({ x, y }: Point, { channel, position }: Segment): Point =>
    channel.vertical ? { x: position, y } : { x, y: position };
  const points: Point[] = [];
  for (const segment of route) points.push(onTrack(points.at(-1) ?? start, segment));
  return [...points, onTrack(end, route.at(-1)!)];
}

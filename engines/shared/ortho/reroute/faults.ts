/** Detects orthogonal edges that miss their port or their label. */

import {
  add,
  contains,
  distance,
  padded,
  type Point,
  scaled,
  subtract,
} from "../../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode } from "../../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../../core/model/drawn/shape.ts";
import { isVisible } from "../../../../core/shapes/style.ts";
import { isBeside } from "../../corrections/label_spots.ts";
import type { Scene } from "../../corrections/scene.ts";
import { along, reachOf } from "./headings.ts";
import { areaOf, hasPort, namedHeading, NEAR_BORDER } from "./waypoints.ts";

/** How far from its port an edge may end, in points. Tracks are rounded. */
const SLACK = 1.5;

/** The edge's fault, if it has one, worded to follow the edge's name in a message. */
export function faultOf(scene: Scene, edge: DrawnEdge): string | undefined {
  const { tail, head, tailPort, headPort, label, source } = edge;
  if (!isVisible(source.attributes)) return undefined;
  const [{ points, startArrow, endArrow }] = edge.splines;
  const line = [startArrow?.tip ?? points[0], ...points, endArrow?.tip ?? points.at(-1)!];
  if (!leavesBy(scene, line, tail, tailPort) || !leavesBy(scene, line.reverse(), head, headPort)) {
    return "misses its port";
  }
  return label?.placed && !isBeside(scene, { label, owner: edge, at: "middle" })
    ? "is not beside its label"
    : undefined;
}

/** With `enhance` and `exact` together, any port or label is a reason to reroute. */
export function enhanceReasonOf({ label, tailPort, headPort }: DrawnEdge): string | undefined {
  return label || hasPort(tailPort) || hasPort(headPort) ? "has a port or a label" : undefined;
}

/** @param line Starts at the node. */
function leavesBy(scene: Scene, line: readonly Point[], node: DrawnNode, port: Port): boolean {
  if (!hasPort(port)) return true;
  const [tip] = line;
  const next = line.find((point) => distance(point, tip) > SLACK);
  if (!next) return false;
  const heading = scaled(subtract(next, tip), 1 / distance(next, tip));
  const named = namedHeading(port);
  const area = areaOf(node, port, scene.drawing.rankDirection);
  if (area && !named) {
    return contains(padded(area, SLACK), tip) &&
      reachOf(scene.boxOf(node), tip, heading) < NEAR_BORDER;
  }
  return distance(tip, add(node.center, port.offset)) <= SLACK &&
    (!named || along(named, heading) > 0.7);
}

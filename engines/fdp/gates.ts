/** Tells a cluster from which directions its edges come. Matches Graphviz's `expandCluster`. */

import { atan2 } from "../../core/math/trigonometry.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";
import { type Gate, otherEnd, type PlacedSystem, type Spring } from "./system.ts";

/** Gates that would lie in the same direction are set apart by up to this angle, two degrees. */
const FAN_ANGLE = Math.PI / 90;

/** The direction in which a spring leaves the cluster. */
interface Bearing {
  readonly spring: Spring;
  angle: number;
  readonly squaredLength: number;
}

/**
 * A gate for each edge that leaves a cluster, in anticlockwise order. `body` is that cluster.
 *
 * @param isInside Whether a node is in the body's cluster.
 */
export function gatesAround(
  body: number,
  springs: readonly Spring[],
  { positions }: PlacedSystem,
  isInside: (node: SourceNode) => boolean,
): Gate[] {
  const bearings = springs.map((spring): Bearing => {
    const other = otherEnd(spring, body);
    const dx = positions[2 * other] - positions[2 * body];
    const dy = positions[2 * other + 1] - positions[2 * body + 1];
    return { spring, angle: atan2(dy, dx), squaredLength: dx * dx + dy * dy };
  }).sort((a, b) => a.angle - b.angle || a.squaredLength - b.squaredLength);
  fanOutEqualAngles(bearings);

  return bearings.flatMap(({ spring: { tail, edges }, angle: first }, index) => {
    const limit = bearings.at(index + 1)?.angle ?? 2 * Math.PI + bearings[0].angle;
    const step = Math.min((limit - first) / edges.length, FAN_ANGLE);
    // Parallel edges go anticlockwise at one end and clockwise at the other, so they do not cross.
    const forwards = tail === body;
    let angle = forwards ? first : first + step * (edges.length - 1);
    const gates = edges.map((edge) => {
      const gate = { edge, inner: isInside(edge.tail) ? edge.tail : edge.head, angle };
      angle += forwards ? step : -step;
      return gate;
    });
    return forwards ? gates : gates.reverse();
  });
}

function fanOutEqualAngles(bearings: readonly Bearing[]): void {
  for (let first = 0, end = 0; first < bearings.length; first = end) {
    const { angle } = bearings[first];
    do end++; while (bearings.at(end)?.angle === angle);
    const limit = bearings.at(end)?.angle ?? Math.PI;
    const step = Math.min((limit - angle) / (end - first), FAN_ANGLE);
    for (let i = first, turn = 0; i < end; i++, turn += step) bearings[i].angle += turn;
  }
}

/**
 * Checks what positioning promises. Its constraints can form a cycle, as when two clusters swap
 * sides from one rank to the next, and the solver then has to break some.
 */

import { type Box, box, encloses, padded } from "../../../core/math/geometry.ts";
import type { Cluster, NodeVertex, Vertex } from "../../layered/graph.ts";
import type { Coordinates } from "../../layered/position/coordinates.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Failure } from "./failure.ts";

/** Coordinates are rounded to whole points. */
const ROUNDING = 1;

export function findBreach(coordinates: Coordinates): Failure | undefined {
  return overlappingNodes(coordinates) ??
    (coordinates.graph.root.clusters.length > 0 ? brokenCluster(coordinates) : undefined);
}

function overlappingNodes({ graph, x }: Coordinates): Failure | undefined {
  for (const vertices of graph.layers()) {
    let reached = -Infinity;
    for (const { node, id, leftWidth, rightWidth } of vertices) {
      if (!node) continue;
      const { givenName, place } = node.source;
      if (x[id] - leftWidth < reached - 2 * ROUNDING) {
        return { cause: `node "${givenName}" does not clear its neighbour`, place };
      }
      reached = x[id] + rightWidth;
    }
  }
  return undefined;
}

function brokenCluster({ graph, x, y, boxes }: Coordinates): Failure | undefined {
  const coreOf = ({ id, leftWidth, rightWidth, height }: Vertex): Box => {
    const whole = box(
      x[id] - leftWidth,
      y[id] - height / 2,
      x[id] + rightWidth,
      y[id] + height / 2,
    );
    return padded(whole, -ROUNDING);
  };
  const nodes = BoxIndex.of(
    graph.nodes.map((vertex) => ({ vertex, box: coreOf(vertex) })),
    graph.meter,
  );
  for (const parent of graph.clustersInsideOut()) {
    const children = parent.clusters.map((cluster) => ({ cluster, box: boxes[cluster.index] }));
    const siblings = new BoxIndex(children, graph.meter);
    for (const child of children) {
      const { cluster } = child;
      const core = padded(child.box, -ROUNDING);
      const stray = [...cluster.members].find((member): member is NodeVertex =>
        member.node !== undefined && !encloses(child.box, coreOf(member))
      );
      if (stray) return failure(cluster, `does not hold its node "${stray.node.source.givenName}"`);
      const stranger = nodes.meeting(core).find(({ vertex }) => !cluster.members.has(vertex));
      if (stranger) {
        return failure(cluster, `covers node "${stranger.vertex.node.source.givenName}"`);
      }
      const [sibling] = siblings.meeting(core);
      if (sibling) {
        return failure(cluster, `overlaps cluster "${sibling.cluster.group.source.name}"`);
      }
      if (parent !== graph.root && !encloses(boxes[parent.index], core)) {
        return failure(cluster, "sticks out of its parent");
      }
      siblings.add(child);
    }
  }
  return undefined;
}

function failure({ group: { source } }: Cluster, fault: string): Failure {
  return { cause: `cluster "${source.name}" ${fault}`, place: source.place };
}

/**
 * Checks what positioning promises. Its constraints can form a cycle, as when two clusters swap
 * sides from one rank to the next, and the solver then has to break some.
 */

import { type Box, box, encloses, padded } from "../../../core/math/geometry.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Cluster } from "../../layered/draft/cluster.ts";
import type { LayeredGraph } from "../../layered/draft/mod.ts";
import type { NodeVertex, Vertex } from "../../layered/draft/vertex.ts";
import type { Failure } from "./failure.ts";

/** Coordinates are rounded to whole points. */
const ROUNDING = 1;

export function findBreach(graph: LayeredGraph): Failure | undefined {
  return overlappingNodes(graph) ??
    (graph.root.clusters.length > 0 ? brokenCluster(graph) : undefined);
}

function overlappingNodes(graph: LayeredGraph): Failure | undefined {
  for (const { vertices } of graph.layers()) {
    let reached = -Infinity;
    for (const { node, x, leftWidth, rightWidth } of vertices) {
      if (!node) continue;
      const { givenName, place } = node.source;
      if (x - leftWidth < reached - 2 * ROUNDING) {
        return { cause: `node "${givenName}" does not clear its neighbour`, place };
      }
      reached = x + rightWidth;
    }
  }
  return undefined;
}

function brokenCluster(graph: LayeredGraph): Failure | undefined {
  const nodes = BoxIndex.of(
    graph.nodes.map((vertex) => ({ vertex, box: coreOf(vertex) })),
    graph.meter,
  );
  for (const parent of graph.clustersInsideOut()) {
    const siblings = new BoxIndex(parent.clusters, graph.meter);
    for (const cluster of parent.clusters) {
      const core = padded(cluster.box, -ROUNDING);
      const stray = [...cluster.members].find((member): member is NodeVertex =>
        member.node !== undefined && !encloses(cluster.box, coreOf(member))
      );
      if (stray) return failure(cluster, `does not hold its node "${stray.node.source.givenName}"`);
      const stranger = nodes.meeting(core).find(({ vertex }) => !cluster.members.has(vertex));
      if (stranger) {
        return failure(cluster, `covers node "${stranger.vertex.node.source.givenName}"`);
      }
      const [sibling] = siblings.meeting(core);
      if (sibling) return failure(cluster, `overlaps cluster "${sibling.group.source.name}"`);
      if (parent !== graph.root && !encloses(parent.box, core)) {
        return failure(cluster, "sticks out of its parent");
      }
      siblings.add(cluster);
    }
  }
  return undefined;
}

function coreOf({ x, y, leftWidth, rightWidth, height }: Vertex): Box {
  return padded(box(x - leftWidth, y - height / 2, x + rightWidth, y + height / 2), -ROUNDING);
}

function failure({ group: { source } }: Cluster, fault: string): Failure {
  return { cause: `cluster "${source.name}" ${fault}`, place: source.place };
}

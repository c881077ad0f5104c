/** fdp's edges, which with `splines=compound` also keep out of clusters. */

import type { Context } from "../../core/model/context.ts";
import type {
  Drawing,
  DrawnCluster,
  DrawnEdge,
  DrawnNode,
} from "../../core/model/drawn/drawing.ts";
import { preorder } from "../../core/model/traversal.ts";
import {
  boxObstacle,
  nodeObstacle,
  type Obstacle,
  routeAround,
  routeEdges,
} from "../shared/free_routing/mod.ts";
import { readEdgeMargin } from "../shared/overlap/mod.ts";
import type { Region, Regions } from "../shared/drawing/regions.ts";

export function routeFdpEdges(drawing: Drawing, regions: Regions, context: Context): void {
  const { edgeStyle, nodes, graph } = drawing;
  if (edgeStyle === "compound" && routeAround(drawing, obstacleFinder(drawing, regions), context)) {
    return;
  }
  const curves = edgeStyle === "spline" || edgeStyle === "compound";
  if (curves && nodes.some(({ source }) => source.cluster)) {
    const cause = "edges are drawn straight, since some end at clusters; " +
      "try splines=compound, with a larger sep";
    context.warn("layout", cause, graph.attributes.place("splines"));
    routeEdges({ ...drawing, edgeStyle: "line" }, nodes, context);
  } else routeEdges(drawing, nodes, context);
}

/** One of the regions round an end of an edge, with the node or cluster in it that has that end. */
interface Climb {
  readonly region: Region;
  readonly inner: Region | DrawnNode;
}

/**
 * Finds what an edge must go round. It looks in each region from either end outwards, up to the one
 * that holds both ends, and takes the nodes and clusters there that hold neither.
 */
function obstacleFinder(drawing: Drawing, regions: Regions): (edge: DrawnEdge) => Obstacle[] {
  const margin = readEdgeMargin(drawing.graph.attributes);
  const clusters = preorder<DrawnCluster>(drawing.clusters, ({ clusters }) => clusters);
  const boxes = new Map(clusters.map(({ source, box }) => [source, box]));
  const beside = (region: Region, ...ends: Climb[]): Obstacle[] => {
    const isFree = (item: Region | DrawnNode): boolean => ends.every(({ inner }) => inner !== item);
    const nodes = region.nodes.filter((node) => isFree(node) && !node.source.cluster);
    return [
      ...nodes.map((node) => nodeObstacle(node, margin)),
      ...region.children.filter(isFree).map(({ source }) =>
        boxObstacle(boxes.get(source)!, margin)
      ),
    ];
  };
  const up = ({ region }: Climb): Climb => ({ region: region.parent!, inner: region });
  // An end at a cluster is on its border, so nothing inside that cluster is in the way.
  const startAt = (node: DrawnNode): Climb => {
    const start = { region: regions.homeOf(node.source), inner: node };
    return node.source.cluster && start.region.parent ? up(start) : start;
  };

  return (edge) => {
    const found: Obstacle[][] = [];
    let head = startAt(edge.head);
    let tail = startAt(edge.tail);
    while (head.region !== tail.region) {
      const deepest = Math.max(head.region.depth, tail.region.depth);
      [head, tail] = [head, tail].map((end) => {
        if (end.region.depth < deepest) return end;
        found.push(beside(end.region, end));
        return up(end);
      });
    }
    return [...found, beside(head.region, head, tail)].flat();
  };
}

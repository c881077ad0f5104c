/** Every measure would reward a picture for what it leaves out, so that counts as a failure. */

import type { Graph, Layout, LayoutPoint } from "../../mod.ts";
import { isVisible } from "../faults/mod.ts";

export const LABEL_ROLES = ["label", "externalLabel", "tailLabel", "headLabel"] as const;

export type LabelRole = typeof LABEL_ROLES[number];

/** Names the first part that dot draws and this layout does not. */
export function omission(layout: Layout, byDot: Layout, graph: Graph): string | undefined {
  // Which of the merged edges keeps the line and the label is the engine's choice.
  const mayMerge = !/^(?:|0|false|no)$/i.test(String(graph.attributes.concentrate ?? ""));
  const drawn = partsOf(layout, mayMerge);
  return [...partsOf(byDot, mayMerge)].find((part) => !drawn.has(part));
}

function partsOf({ nodes, clusters, edges }: Layout, withoutEdges: boolean): Set<string> {
  const parts = new Set<string>();
  const add = (name: string, point: LayoutPoint | null | undefined): void => {
    if (point && Number.isFinite(point.x + point.y)) parts.add(name);
  };
  // An edge to a cluster's name makes a node under dot, and ends at the cluster under loom.
  const clusterNames = new Set(clusters.map(({ name }) => name));
  for (const node of nodes.filter((node) => isVisible(node) && !clusterNames.has(node.name))) {
    add(`the node ${node.name}`, node);
    add(`the xlabel of ${node.name}`, node.externalLabel);
  }
  for (const cluster of clusters.filter(isVisible)) {
    add(`the cluster ${cluster.name}`, cluster);
    add(`the title of ${cluster.name}`, cluster.label);
  }
  edges.forEach((edge, index) => {
    if (withoutEdges || !isVisible(edge)) return;
    const name = `edge ${index + 1}, ${edge.tail} -> ${edge.head}`;
    add(name, edge.splines[0]?.[0]);
    for (const role of LABEL_ROLES) add(`the ${role} of ${name}`, edge[role]);
  });
  return parts;
}

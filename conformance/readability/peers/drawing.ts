/** A peer's layout as a graph with positions, which nop2 draws with the graph's own shapes. */

import {
  Graph,
  type Layout,
  type LayoutEdge,
  type LayoutPoint,
  type Subgraph,
} from "../../../mod.ts";
import { between, distance } from "../routes.ts";
import { boundsOf, splineThrough } from "./problem.ts";

const ARROW_LENGTH = 10;

export function positionedGraph(original: Graph, layout: Layout): Graph {
  const bounds = boundsOf(layout);
  const [left, top] = [bounds.x - layout.width / 2, bounds.y - bounds.height / 2];
  const text = (point: LayoutPoint | null): string =>
    point ? `${(point.x - left).toFixed(2)},${(top + layout.height - point.y).toFixed(2)}` : "";
  // nop2 would find a place of its own for a label that the peer left out.
  const placed = (label: LayoutPoint | null, name: string, position: string) =>
    label ? { [position]: text(label) } : { [name]: "" };

  const graph = new Graph({ name: original.name, directed: original.directed });
  const styles = new Map(subgraphsOf(original).map(({ name, attributes }) => [name, attributes]));
  layout.clusters.forEach(({ name, x, y, width, height, label, nodes }, index) => {
    const corners = [-0.5, 0.5].map((side) => text({ x: x + side * width, y: y - side * height }));
    const cluster = graph.subgraph(`cluster${index}`)
      .set({ label: "", ...styles.get(name), bb: corners.join(), lp: text(label) });
    for (const node of nodes) cluster.node(node);
  });
  original.nodes.forEach(({ name, attributes }, index) => {
    const node = layout.nodes[index];
    graph.node(name, {
      ...attributes,
      pos: text(node),
      ...placed(node.externalLabel, "xlabel", "xlp"),
    });
  });
  original.edges.forEach(({ tail, head, attributes }, index) => {
    const edge = layout.edges[index];
    graph.edge(tail, head, {
      ...attributes,
      pos: positionOf(edge, edge.attributes.dir || (original.directed ? "forward" : "none"), text),
      ...placed(edge.label, "label", "lp"),
      ...placed(edge.externalLabel, "xlabel", "xlp"),
      ...placed(edge.tailLabel, "taillabel", "tail_lp"),
      ...placed(edge.headLabel, "headlabel", "head_lp"),
    });
  });
  const frame = { bb: `0,0,${layout.width},${layout.height}`, lp: text(layout.label) };
  return graph.set({ ...original.attributes, ...frame, splines: "", concentrate: "" });
}

/** A `pos` ends short of each arrowhead, and names its tip. */
function positionOf(
  { splines: [spline = []] }: LayoutEdge,
  direction: string,
  text: (point: LayoutPoint) => string,
): string {
  const corners = spline.filter((_, at) => at % 3 === 0);
  if (corners.length < 2) return "";
  const tips: string[] = [];
  const shorten = (mark: string, end: number, next: number): void => {
    tips.push(`${mark},${text(corners[end])}`);
    const share = Math.min(ARROW_LENGTH / distance(corners[end], corners[next]), 0.95);
    corners[end] = between(corners[end], corners[next], share);
  };
  if (/back|both/.test(direction)) shorten("s", 0, 1);
  if (/forward|both/.test(direction)) shorten("e", corners.length - 1, corners.length - 2);
  return [...tips, ...splineThrough(corners).map(text)].join(" ");
}

function subgraphsOf({ subgraphs }: Subgraph): Subgraph[] {
  return subgraphs.flatMap((subgraph) => [subgraph, ...subgraphsOf(subgraph)]);
}

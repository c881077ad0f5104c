/** What a peer is given, and how its answer becomes a `Layout`. */

import type { Graph, Layout, LayoutBox, LayoutLabel, LayoutPoint } from "../../../mod.ts";
import { boxOf } from "../../faults/regions.ts";
import { LABEL_ROLES, type LabelRole } from "../omissions.ts";
import { between } from "../routes.ts";

export type Size = Pick<LayoutBox, "width" | "height">;

export interface Title extends Size {
  /** -1 at the left of its cluster, 0 in the middle, and 1 at the right. */
  readonly across: number;
  /** -1 at the top, and 1 at the bottom. */
  readonly down: number;
}

/** Sizes without positions. Parts name one another by index, and the root is cluster -1. */
export interface Problem {
  readonly direction: "TB" | "BT" | "LR" | "RL";
  readonly nodeGap: number;
  readonly rankGap: number;
  readonly clusters: readonly { readonly parent: number; readonly title: Title | null }[];
  readonly nodes: readonly (Size & { readonly parent: number; readonly label: Size | null })[];
  readonly edges: readonly {
    readonly tail: number;
    readonly head: number;
    readonly labels: Readonly<Partial<Record<LabelRole, Size>>>;
  }[];
  /** The top left corners that the parts had before an edit. */
  readonly earlier?: Readonly<Record<"nodes" | "clusters", readonly LayoutPoint[]>>;
}

/** The centres of a problem's parts, in its order. A label that is left out is not drawn. */
export interface Placement {
  readonly clusters: readonly (LayoutBox & { readonly title?: LayoutPoint })[];
  readonly nodes: readonly (LayoutPoint & { readonly label?: LayoutPoint })[];
  readonly edges: readonly {
    readonly corners: readonly LayoutPoint[];
    readonly labels: Readonly<Partial<Record<LabelRole, LayoutPoint>>>;
  }[];
}

/** Builds a peer's input afresh. Only `layOut` is timed. */
export type Solver = (problem: Problem) => {
  layOut(): unknown;
  placement(): Placement;
};

/** The room that dot leaves round the graph's label. */
const LABEL_PADDING: Size = { width: 16, height: 8 };

const NEW_NODE_GAP = 36;

export function problemOf({ attributes }: Graph, { nodes, edges, clusters }: Layout): Problem {
  const points = (name: string, inches: number): number => {
    const given = parseFloat(String(attributes[name]));
    return 72 * (Number.isNaN(given) ? inches : Math.max(given, 0.02));
  };
  const indexOf = new Map(nodes.map(({ name }, index) => [name, index]));
  // Inner clusters come later, and so win.
  const homeOf = new Map(clusters.flatMap(({ nodes }, at) => nodes.map((name) => [name, at])));
  return {
    direction: (["BT", "LR", "RL"] as const).find((name) => name === attributes.rankdir) ?? "TB",
    nodeGap: points("nodesep", 0.25),
    rankGap: points("ranksep", 0.5),
    clusters: clusters.map(({ parent, label, x, y }, index) => ({
      parent: clusters.findLastIndex(({ name }, at) => at < index && name === parent),
      title: label && {
        ...sizeOf(label),
        across: Math.sign(Math.trunc(label.x - x)),
        down: label.y > y ? 1 : -1,
      },
    })),
    nodes: nodes.map((node) => ({
      ...sizeOf(node),
      parent: homeOf.get(node.name) ?? -1,
      label: node.externalLabel && sizeOf(node.externalLabel),
    })),
    edges: edges.map((edge) => ({
      tail: indexOf.get(edge.tail)!,
      head: indexOf.get(edge.head)!,
      labels: Object.fromEntries(
        LABEL_ROLES.flatMap((role) => edge[role] ? [[role, sizeOf(edge[role])]] : []),
      ),
    })),
  };
}

/** A new node starts just past a neighbour, where an application would put it. */
export function cornersIn(
  previous: Layout,
  { nodes, edges, clusters }: Layout,
): Problem["earlier"] {
  const cornerOf = ({ x, y, width, height }: LayoutBox): LayoutPoint => (
    { x: x - width / 2, y: y - height / 2 }
  );
  const named = (parts: Layout["nodes" | "clusters"], name?: string): LayoutBox | undefined =>
    parts.find((part) => part.name === name);
  const { rankdir } = previous.attributes;
  const step = { x: Number(rankdir === "LR") - Number(rankdir === "RL"), y: 0 };
  if (step.x === 0) step.y = rankdir === "BT" ? -1 : 1;
  const past = ({ x, y, width, height }: LayoutBox): LayoutPoint => (
    { x: x + step.x * (width + NEW_NODE_GAP), y: y + step.y * (height + NEW_NODE_GAP) }
  );
  return {
    nodes: nodes.map((node) => {
      const own = named(previous.nodes, node.name);
      const tail = named(previous.nodes, edges.find(({ head }) => head === node.name)?.tail);
      return cornerOf(own ?? { ...node, ...tail && past(tail) });
    }),
    clusters: clusters.map((cluster) =>
      cornerOf(named(previous.clusters, cluster.name) ?? cluster)
    ),
  };
}

/** dot's parts at a peer's positions, in a picture that just holds them. */
export function placedLayout(byDot: Layout, placement: Placement): Layout {
  const nodes = byDot.nodes.map((node, index) => {
    const { x, y, label } = placement.nodes[index];
    const carried = <Part extends LayoutPoint>(part: Part): Part => (
      { ...part, x: part.x - node.x + x, y: part.y - node.y + y }
    );
    return {
      ...carried(node),
      labels: node.labels.map(carried),
      ports: node.ports.map(carried),
      externalLabel: labelAt(node.externalLabel, label),
    };
  });
  const edges = byDot.edges.map((edge, index) => {
    const { corners, labels } = placement.edges[index];
    return {
      ...edge,
      ...Object.fromEntries(LABEL_ROLES.map((role) => [role, labelAt(edge[role], labels[role])])),
      splines: corners.length > 0 ? [splineThrough(corners)] : [],
      path: "",
      arrowheads: [],
    };
  });
  const clusters = byDot.clusters.map((cluster, index) => {
    const { title, ...box } = placement.clusters[index];
    return { ...cluster, ...box, label: labelAt(cluster.label, title) };
  });
  return framed({ ...byDot, nodes, edges, clusters });
}

export function splineThrough(corners: readonly LayoutPoint[]): LayoutPoint[] {
  return corners.flatMap((to, at) =>
    at === 0 ? [to] : [1 / 3, 2 / 3, 1].map((share) => between(corners[at - 1], to, share))
  );
}

/** The box round all that is drawn but the graph's label. */
export function boundsOf({ nodes, edges, clusters }: Layout): LayoutBox {
  const boxes = [
    ...nodes.flatMap((node) => [node, node.externalLabel]),
    ...clusters.flatMap((cluster) => [cluster, cluster.label]),
    ...edges.flatMap((edge) => LABEL_ROLES.map((role) => edge[role])),
  ].filter((box) => box !== null);
  const points = [
    ...boxes.flatMap(({ x, y, width, height }) =>
      [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height }))
    ),
    ...edges.flatMap(({ splines }) => splines.flat()),
  ];
  return boxOf(points.length > 0 ? points : [{ x: 0, y: 0 }]);
}

/** The peers know no label for the graph, so it gets the room below that it takes under dot. */
function framed(layout: Layout): Layout {
  const { x, y, width, height } = boundsOf(layout);
  const { label } = layout;
  if (!label) return { ...layout, width, height };
  const band = label.height + LABEL_PADDING.height;
  return {
    ...layout,
    width: Math.max(width, label.width + LABEL_PADDING.width),
    height: height + band,
    label: { ...label, x, y: y + (height + band) / 2 },
  };
}

function labelAt(label: LayoutLabel | null, centre: LayoutPoint | undefined): LayoutLabel | null {
  if (!label || !centre) return null;
  return { ...label, x: centre.x, y: centre.y };
}

function sizeOf({ width, height }: Size): Size {
  return { width, height };
}

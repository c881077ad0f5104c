/** Finds what is wrong with a picture, from its `Layout` alone. What is invisible does not count. */

import type { Layout, LayoutCluster, LayoutEdge, LayoutLabel } from "../../mod.ts";
import {
  boxesMeet,
  boxOf,
  boxRegion,
  covers,
  encloses,
  intersect,
  nodeRegion,
  pointsAlong,
  type Region,
  textRegion,
} from "./regions.ts";

export const FAULT_KINDS = [
  "node outside its cluster",
  "node in another cluster",
  "nodes overlap",
  "clusters overlap",
  "edge through node",
  "label on node",
  "label on label",
  "crossed label",
  "crossed title",
] as const;

export type FaultKind = typeof FAULT_KINDS[number];

export interface Fault {
  readonly kind: FaultKind;
  /** The names of the two things that it is between. */
  readonly between: readonly [string, string];
}

/** Something that takes room in the picture. */
interface Part {
  readonly name: string;
  readonly region: Region;
  /** The edge that a label belongs to. */
  readonly edge?: LayoutEdge;
}

/** An edge's points are searched in runs of this many, since most runs are far from any one part. */
const RUN_LENGTH = 64;

export function findFaults(layout: Layout): Fault[] {
  const nodes = layout.nodes.filter(isVisible).map((node) => (
    { name: node.name, region: nodeRegion(node) }
  ));
  const clusters = layout.clusters.filter(isVisible);
  const titles = clusters.flatMap(({ label }) => labelParts([label]));
  const labels = [
    ...layout.nodes.filter(isVisible).flatMap(({ externalLabel }) => labelParts([externalLabel])),
    ...layout.edges.filter(isVisible).flatMap((edge) =>
      labelParts([edge.label, edge.externalLabel, edge.tailLabel, edge.headLabel], edge)
    ),
  ];
  return [
    ...clusters.flatMap((cluster) => membershipFaults(cluster, nodes)),
    ...clashes("nodes overlap", nodes, nodes),
    ...clusterOverlaps(clusters, layout),
    ...clashes("label on node", labels, nodes),
    ...clashes("label on label", labels, labels),
    ...clashes("label on label", labels, titles),
    ...layout.edges.filter(isVisible).flatMap((edge) => {
      const crossed = crossedBy(edge);
      return [
        ...crossed("edge through node", nodes.filter(({ name }) => !endsAt(edge, name))),
        ...crossed("crossed label", labels.filter((label) => label.edge !== edge)),
        ...crossed("crossed title", titles),
      ];
    }),
  ];
}

/** A line across text makes it harder to read, but dot keeps no room to avoid that. */
export function isGrave({ kind }: Fault): boolean {
  return kind !== "crossed label" && kind !== "crossed title";
}

export function isVisible({ attributes }: Pick<LayoutEdge, "attributes">): boolean {
  return !/\binvis/.test(attributes.style ?? "");
}

function endsAt({ tail, head }: LayoutEdge, name: string): boolean {
  return name === tail || name === head;
}

function labelParts(labels: readonly (LayoutLabel | null)[], edge?: LayoutEdge): Part[] {
  return labels.flatMap((label) =>
    label?.text.trim() ? [{ name: label.text, region: textRegion(label), edge }] : []
  );
}

function membershipFaults(cluster: LayoutCluster, nodes: readonly Part[]): Fault[] {
  const members = new Set(cluster.nodes);
  return nodes.flatMap(({ name, region }): Fault[] => {
    const between = [name, cluster.name] as const;
    if (members.has(name)) {
      return encloses(cluster, region) ? [] : [{ kind: "node outside its cluster", between }];
    }
    return intersect(boxRegion(cluster), region)
      ? [{ kind: "node in another cluster", between }]
      : [];
  });
}

/** Siblings that meet, and clusters that stick out of their parent. */
function clusterOverlaps(visible: readonly LayoutCluster[], { clusters }: Layout): Fault[] {
  return [...Map.groupBy(visible, ({ parent }) => parent)].flatMap(([parentName, siblings]) => {
    const parent = clusters.find(({ name }) => name === parentName);
    const parts = siblings.map((cluster) => ({ name: cluster.name, region: boxRegion(cluster) }));
    return clashes("clusters overlap", parts, parts).concat(
      siblings.flatMap((child) =>
        parent && !encloses(parent, child)
          ? [{ kind: "clusters overlap", between: [child.name, parent.name] }]
          : []
      ),
    );
  });
}

/** Given one list twice, it counts each pair once. */
function clashes(kind: FaultKind, some: readonly Part[], others: readonly Part[]): Fault[] {
  return some.flatMap((one, index) =>
    others.filter((other, at) =>
      (some !== others || at > index) && intersect(one.region, other.region)
    ).map((other) => ({ kind, between: [one.name, other.name] }))
  );
}

function crossedBy(edge: LayoutEdge): (kind: FaultKind, parts: readonly Part[]) => Fault[] {
  const points = edge.splines.flatMap(pointsAlong);
  const bounds = boxOf(points);
  const runs = Array.from({ length: Math.ceil(points.length / RUN_LENGTH) }, (_, index) => {
    const run = points.slice(index * RUN_LENGTH, (index + 1) * RUN_LENGTH);
    return { run, box: boxOf(run) };
  });
  return (kind, parts) =>
    parts.filter(({ region }) =>
      boxesMeet(bounds, region) &&
      runs.some(({ run, box }) =>
        boxesMeet(box, region) && run.some((point) => covers(region, point))
      )
    ).map(({ name }) => ({ kind, between: [`${edge.tail} -> ${edge.head}`, name] }));
}

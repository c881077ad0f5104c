/** ELK's layered algorithm, through the JSON graphs of elkjs. */

import type { LayoutBox, LayoutPoint } from "../../../mod.ts";
import { LABEL_ROLES, type LabelRole } from "../omissions.ts";
import type { Placement, Problem, Size, Solver, Title } from "./problem.ts";

/** ELK fills in `x` and `y`, as the top left corner. */
interface Shape extends Partial<LayoutBox> {
  readonly id: string;
  readonly text?: string;
  readonly layoutOptions?: Readonly<Record<string, string | number>>;
  readonly labels?: Shape[];
  readonly children?: Shape[];
  readonly edges?: Shape[];
  readonly sources?: string[];
  readonly targets?: string[];
  readonly sections?: {
    readonly startPoint: LayoutPoint;
    readonly bendPoints?: LayoutPoint[];
    readonly endPoint: LayoutPoint;
  }[];
}

export interface Elk {
  layout(graph: Shape): Promise<Shape>;
}

const DIRECTIONS = { TB: "DOWN", BT: "UP", LR: "RIGHT", RL: "LEFT" };
const LABEL_PLACES: Readonly<Record<LabelRole, string>> = {
  label: "CENTER",
  externalLabel: "CENTER",
  tailLabel: "TAIL",
  headLabel: "HEAD",
};
/** As dot leaves inside a cluster. */
const CLUSTER_MARGIN = 8;

export function elkSolver(elk: Elk): Solver {
  return (problem) => {
    let graph = graphOf(problem);
    return {
      layOut: async () => graph = await elk.layout(graph),
      placement: () => placementOf(problem, graph),
    };
  };
}

function graphOf(problem: Problem): Shape {
  const spacing = { ...spacingOf(problem), ...problem.earlier && INTERACTIVE };
  /** ELK takes positions from the corner of the parent. */
  const start = (kind: "nodes" | "clusters", index: number, parent: number): Partial<Shape> => {
    if (!problem.earlier) return {};
    const [own, around] = [problem.earlier[kind][index], problem.earlier.clusters[parent]];
    return { x: own.x - (around?.x ?? 0), y: own.y - (around?.y ?? 0) };
  };
  const root: Shape = {
    id: "root",
    layoutOptions: {
      ...spacing,
      "elk.algorithm": "layered",
      "elk.direction": DIRECTIONS[problem.direction],
      // Without clusters this would only keep ELK from packing components.
      "elk.hierarchyHandling": problem.clusters.length > 0 ? "INCLUDE_CHILDREN" : "INHERIT",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
    },
    children: [],
    edges: problem.edges.map(({ tail, head, labels }, index) => ({
      id: `edge${index}`,
      sources: [`node${tail}`],
      targets: [`node${head}`],
      labels: LABEL_ROLES.flatMap((role) =>
        labelsOf(`${role}${index}`, labels[role], "edgeLabels", LABEL_PLACES[role])
      ),
    })),
  };
  const clusters = problem.clusters.map(({ title, parent }, index): Shape => ({
    ...start("clusters", index, parent),
    id: `cluster${index}`,
    layoutOptions: { ...spacing, ...roomFor(title, problem) },
    labels: labelsOf(`title${index}`, title, "nodeLabels", title ? placeOf(title) : ""),
    children: [],
  }));
  // A node's outside label goes on a side that edges do not use.
  const beside = isUpright(problem) ? "OUTSIDE H_LEFT V_CENTER" : "OUTSIDE V_TOP H_CENTER";
  problem.nodes.forEach(({ width, height, parent, label }, index) => {
    const labels = labelsOf(`beside${index}`, label, "nodeLabels", beside);
    const node = { id: `node${index}`, width, height, labels, ...start("nodes", index, parent) };
    const layoutOptions = problem.earlier && { "elk.position": `(${node.x},${node.y})` };
    (clusters[parent] ?? root).children!.push({ ...node, layoutOptions });
  });
  problem.clusters.forEach(({ parent }, index) => {
    (clusters[parent] ?? root).children!.push(clusters[index]);
  });
  return root;
}

/** Ordering is left to `semiInteractive`: `INTERACTIVE` needs the edges' bends, and refuses clusters. */
const INTERACTIVE = {
  "elk.interactive": "true",
  "elk.layered.cycleBreaking.strategy": "INTERACTIVE",
  "elk.layered.layering.strategy": "INTERACTIVE",
  "elk.layered.crossingMinimization.semiInteractive": "true",
};

function spacingOf({ nodeGap, rankGap, edges }: Problem): Record<string, number> {
  // Labels get a layer of their own, for which dot halves its gap too.
  const hasLabels = edges.some(({ labels }) => labels.label);
  return {
    "elk.spacing.nodeNode": nodeGap,
    "elk.spacing.componentComponent": nodeGap,
    "elk.layered.spacing.nodeNodeBetweenLayers": hasLabels ? rankGap / 2 : rankGap,
  };
}

/** ELK reads the least size of a cluster as if the layers ran from left to right. */
function roomFor(title: Size | null, problem: Problem): Record<string, string> {
  const width = (title?.width ?? 0) + 2 * CLUSTER_MARGIN;
  const sides = ["top", "left", "bottom", "right"].map((side) => `${side}=${CLUSTER_MARGIN}`);
  return {
    "elk.padding": `[${sides}]`,
    "elk.nodeSize.constraints": "MINIMUM_SIZE",
    "elk.nodeSize.minimum": isUpright(problem) ? `(0,${width})` : `(${width},0)`,
  };
}

function placeOf({ across, down }: Title): string {
  return `INSIDE ${down < 0 ? "V_TOP" : "V_BOTTOM"} ${
    ["H_LEFT", "H_CENTER", "H_RIGHT"][across + 1]
  }`;
}

function isUpright({ direction }: Problem): boolean {
  return direction === "TB" || direction === "BT";
}

/** ELK ignores a label that has no text. */
function labelsOf(id: string, size: Size | null | undefined, kind: string, place: string): Shape[] {
  return size
    ? [{ id, text: id, ...size, layoutOptions: { [`elk.${kind}.placement`]: place } }]
    : [];
}

function placementOf({ nodes, edges, clusters }: Problem, graph: Shape): Placement {
  const shapes = new Map([[graph.id, graph]]);
  for (const { children = [], edges = [], labels = [] } of shapes.values()) {
    for (const part of [...children, ...edges, ...labels]) shapes.set(part.id, part);
  }
  const boxOf = (id: string): LayoutBox | undefined => {
    if (!shapes.has(id)) return undefined;
    const { x = NaN, y = NaN, width = NaN, height = NaN } = shapes.get(id)!;
    return { x: x + width / 2, y: y + height / 2, width, height };
  };
  return {
    clusters: clusters.map((_, at) => ({ ...boxOf(`cluster${at}`)!, title: boxOf(`title${at}`) })),
    nodes: nodes.map((_, at) => ({ ...boxOf(`node${at}`)!, label: boxOf(`beside${at}`) })),
    edges: edges.map((_, at) => ({
      corners: (shapes.get(`edge${at}`)!.sections ?? []).flatMap((
        { startPoint, bendPoints = [], endPoint },
      ) => [startPoint, ...bendPoints, endPoint]),
      labels: Object.fromEntries(LABEL_ROLES.map((role) => [role, boxOf(`${role}${at}`)])),
    })),
  };
}

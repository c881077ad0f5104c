/**
 * The constraints of `mode=ipsep`. Its variables are the nodes, then the two borders of each
 * cluster, and along y any dividers between levels.
 */

import { boundsOf, type Box, box, growToBox, padded } from "../../../core/math/geometry.ts";
import { isCluster } from "../../../core/model/source/source_graph.ts";
import { forEachEntry, groupIndices } from "../../shared/sparse/matrix.ts";
import {
  horizontalProblem,
  type SeparationConstraint,
  verticalProblem,
} from "../../shared/vpsc/mod.ts";
import { directionsOf, idealHeights, INCOMING, levelsOf } from "../hier/levels.ts";
import type { Problem } from "../problem.ts";

const BORDER_WIDTH = 0.0001;
/**
 * Nodes count as a little larger along x, so that those set side by side do not overlap in the pass
 * along y.
 */
const SIDEWAYS_SCALE = Math.fround(1.0001);

/** By cluster: its nodes. */
export type Clusters = readonly (readonly number[])[];

/**
 * A node, a cluster's border or a whole cluster. `low` and `high` are the variables for its two
 * sides, which differ only for a cluster.
 */
interface Obstacle {
  readonly box: Box;
  readonly low: number;
  readonly high: number;
}

/**
 * The members of each top-level cluster. For a member in another component, Graphviz by accident
 * uses the first border's variable. That is reproduced unless `keptApart`, where it would make the
 * clusters overlap.
 */
export function clusterMembers({ graph, nodes }: Problem, keptApart: boolean): Clusters {
  const indexOf = new Map(nodes.map(({ source }, index) => [source, index]));
  const absent = keptApart ? [] : nodes.length;
  return graph.subgraphs.filter(isCluster)
    .map((cluster) => cluster.nodes.flatMap((node) => indexOf.get(node) ?? absent));
}

/** Keeps each cluster's members between its borders. */
export function containmentConstraints(clusters: Clusters, size: number): SeparationConstraint[] {
  return clusters.flatMap((members, cluster) =>
    members.flatMap((node) => [
      { left: size + 2 * cluster, right: node, gap: 0 },
      { left: node, right: size + 2 * cluster + 1, gap: 0 },
    ])
  );
}

/** `diredgeconstraints`: keeps each tail above its head, or each level above the one before. */
export function flowConstraints(
  problem: Problem,
  firstDivider: number,
): { separations: SeparationConstraint[]; dividers: number } {
  const { flow, levelsGap: gap } = problem.settings;
  const separations: SeparationConstraint[] = [];
  let dividers = 0;
  if (flow === "edges") {
    const directions = directionsOf(problem);
    forEachEntry(problem.network, (left, right, entry) => {
      if (directions[entry] === INCOMING) separations.push({ left, right, gap });
    });
  } else if (flow === "levels") {
    const levels = levelsOf(idealHeights(problem));
    for (; dividers < levels.length - 1; dividers++) {
      const divider = firstDivider + dividers;
      for (const left of levels[dividers]) separations.push({ left, right: divider, gap });
      for (const right of levels[dividers + 1]) separations.push({ left: divider, right, gap });
    }
    for (let right = firstDivider + 1; right < firstDivider + dividers; right++) {
      separations.push({ left: right - 1, right, gap: 0 });
    }
  }
  return { separations, dividers };
}

/** `overlap=ipsep`: keeps nodes and clusters apart along one axis, at `growth` times their size. */
export function nonOverlapConstraints(
  { settings: { padding }, nodes, context: { meter } }: Problem,
  clusters: Clusters,
  [x, y]: readonly Float32Array[],
  axis: number,
  growth: number,
): SeparationConstraint[] {
  const scale = Math.fround(Math.fround(growth) * (axis === 0 ? SIDEWAYS_SCALE : 1));
  const bodies = nodes.map(({ shape: { inches } }, i): Obstacle => {
    const dx = scale * inches.width / 2;
    const dy = scale * inches.height / 2;
    const bare = box(x[i] - dx, y[i] - dy, x[i] + dx, y[i] + dy);
    return { box: padded(bare, padding.x, padding.y), low: i, high: i };
  });
  const [near, far] = axis === 0 ? ["left", "right"] as const : ["bottom", "top"] as const;
  const inset = ({ box, low, high }: Obstacle): number =>
    low === high ? 0 : (box[far] - box[near]) / 2;
  const sweep = (obstacles: readonly Obstacle[]): SeparationConstraint[] => {
    const boxes = obstacles.map(({ box }) => box);
    const { separations } = axis === 0
      ? horizontalProblem(boxes, growth >= 0.5, meter)
      : verticalProblem(boxes, meter);
    return separations.map(({ left, right, gap }) => ({
      left: obstacles[left].high,
      right: obstacles[right].low,
      gap: gap - inset(obstacles[left]) - inset(obstacles[right]),
    }));
  };

  const outermost = new Set(bodies);
  const within = clusters.flatMap((indices, cluster) => {
    // A node in two clusters stays in the first, since those could never be kept apart.
    const members = indices.map((node) => bodies[node]).filter((body) => outermost.delete(body));
    if (members.length === 0) return [];
    const bounds = boundsOf([]);
    for (const { box } of members) growToBox(bounds, box);
    const low = nodes.length + 2 * cluster;
    const high = low + 1;
    outermost.add({ box: bounds, low, high });
    return sweep([
      ...members,
      { box: { ...bounds, [far]: bounds[near] + BORDER_WIDTH }, low, high: low },
      { box: { ...bounds, [near]: bounds[far] - BORDER_WIDTH }, low: high, high },
    ]);
  });
  return [...within, ...sweep([...outermost])];
}

/**
 * The temporary constraints that form no cycle with each other or with the permanent ones. A cycle
 * is infeasible, and arises where edges lead out of a cluster and back.
 */
export function withoutCycles(
  permanent: readonly SeparationConstraint[],
  temporary: readonly SeparationConstraint[],
  size: number,
): SeparationConstraint[] {
  const all = [...permanent, ...temporary];
  const { start, members } = groupIndices(all.map(({ left }) => left), size);
  // A topological sort. On a cycle it takes the variable with the least weight of unmet
  // constraints, and a permanent one outweighs all temporary ones.
  const weightOf = (index: number): number => index < permanent.length ? all.length : 1;
  const waiting = new Float64Array(size);
  all.forEach(({ right }, index) => waiting[right] += weightOf(index));
  const ready = [...waiting.keys()].filter((variable) => waiting[variable] === 0);
  const ranks = new Int32Array(size);
  for (let rank = 0; rank < size; rank++) {
    const next = ready.pop() ?? waiting.indexOf(waiting.reduce((a, b) => Math.min(a, b)));
    ranks[next] = rank;
    waiting[next] = Infinity;
    for (const index of members.subarray(start[next], start[next + 1])) {
      const { right } = all[index];
      waiting[right] -= weightOf(index);
      if (waiting[right] === 0) ready.push(right);
    }
  }
  return temporary.filter(({ left, right }) => ranks[left] < ranks[right]);
}

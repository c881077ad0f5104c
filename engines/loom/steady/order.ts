/** The order of the earlier picture, with a guess at the place of all that is new. */

import { boxCenter, type Point } from "../../../core/math/geometry.ts";
import { depthFirst } from "../../../core/model/traversal.ts";
import { mean } from "../../shared/structures/averages.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Node } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import { sequenceOf } from "../order/sequence.ts";
import type { Task } from "../order/task.ts";
import type { Ranks } from "../rank.ts";
import type { Past } from "./past.ts";
import { formerHeight } from "./rows.ts";

/** Where a block was on a rank, or would have been. */
type Course = (rank: number) => number;

export interface Recollection {
  readonly sequence: Int32Array;
  /** The units whose places are guesses. */
  readonly loose: readonly number[];
}

/**
 * Also makes the old places the written ones, which ties are broken by.
 *
 * @param mirror -1 if the sequence is read from right to left.
 */
export function recallOrder(task: Task, ranks: Ranks, past: Past, mirror: 1 | -1): Recollection {
  const { blocks, precedence, units } = task;
  const { graph: { nodes }, rank } = ranks;
  const byRank = groupBy(nodes, ({ index }) => rank[index]);
  const heights = Array.from(
    { length: blocks.rankCount },
    (_, each) => formerHeight(past, byRank.get(each) ?? []),
  );
  const hasStayed = ({ index }: Node): boolean =>
    past.nodes[index] !== undefined && past.rows[past.nodes[index].row] === heights[rank[index]];
  const xs = guessPlaces(task.bundles, ranks, past);

  const loose: number[] = [];
  const courses = blocks.contents.map((content, block): Course => {
    if (content.kind === "node") {
      if (!hasStayed(content.node)) loose.push(block);
      return () => xs[block];
    }
    if (content.kind !== "chain") {
      const { index, nodes } = content.cluster;
      const box = past.clusters[index];
      if (!box && index > 0 && content.kind === "left") loose.push(block);
      const x = box ? boxCenter(box).x : mean(nodes.map(({ index }) => xs[index]));
      return () => x;
    }
    const { upper, lower, edges: [{ drawn }] } = content.bundle;
    const route = past.routeOf(drawn.source.index) ?? [];
    const ends = [upper, lower];
    if (route.length === 0 || ends.some((end) => end.drawn && !hasStayed(end))) loose.push(block);
    const [from, to] = ends.map(({ index }) => ({ x: xs[index], y: rank[index] }));
    return (each) => xAt(route, heights[each]) ?? xAt([from, to], each) ?? from.x;
  });
  for (const unit of units) {
    const middle = blocks.isEmpty(unit) ? 0 : (blocks.top[unit] + blocks.bottom[unit]) >> 1;
    blocks.written[unit] = mirror * courses[unit](middle);
    if (blocks.side[unit] < 0) blocks.written[unit + 1] = blocks.written[unit];
  }

  const byCluster = groupBy(
    units.toSorted((a, b) => blocks.written[a] - blocks.written[b]),
    (unit) => blocks.parent[unit],
  );
  const sequence = sequenceOf(
    blocks,
    precedence,
    (cluster) =>
      interleave(task, byCluster.get(cluster)!, (unit, each) => mirror * courses[unit](each)),
  );
  return { sequence, loose };
}

/**
 * One order of a cluster's units that agrees with their places on every rank. A long edge that
 * slants has no one place, so each rank says what is left of what, and a search sorts by that.
 */
function interleave(
  { blocks, meter }: Task,
  units: readonly number[],
  xOf: (unit: number, rank: number) => number,
): number[] {
  const lefts = new Map(units.map((unit) => [unit, [] as number[]]));
  const starting = groupBy(
    units.filter((unit) => !blocks.isEmpty(unit)),
    (unit) => blocks.top[unit],
  );
  let row: number[] = [];
  for (const rank of [...starting.keys()].sort((a, b) => a - b)) {
    // Those that come from above keep their order, even if they have crossed since.
    let reached = -Infinity;
    const placed = row.filter((unit) => blocks.bottom[unit] >= rank)
      .map((unit) => ({ unit, x: reached = Math.max(reached, xOf(unit, rank)) }))
      .concat(starting.get(rank)!.map((unit) => ({ unit, x: xOf(unit, rank) })));
    row = placed.sort((a, b) => a.x - b.x).map(({ unit }) => unit);
    for (let at = 1; at < row.length; at++) lefts.get(row[at])!.push(row[at - 1]);
    meter.spend(100 * row.length);
  }
  const sorted = new Set<number>();
  for (const unit of units) {
    const unsorted = (left: number): number | undefined => sorted.has(left) ? undefined : left;
    depthFirst(unit, (each) => lefts.get(each)!, unsorted, (each) => sorted.add(each));
  }
  return [...sorted];
}

/** By node index: the old x, or else that of its neighbours or of its cluster. */
function guessPlaces(bundles: readonly Bundle[], { graph }: Ranks, past: Past): number[] {
  const xs = past.nodes.map((before) => before?.center.x);
  const neighbors = graph.nodes.map((): number[] => []);
  for (const { upper, lower, edges: [{ drawn, tail }] } of bundles) {
    neighbors[upper.index].push(lower.index);
    neighbors[lower.index].push(upper.index);
    for (const anchor of [upper, lower].filter((end) => !end.drawn)) {
      xs[anchor.index] = past.routeOf(drawn.source.index)?.at(anchor === tail ? 0 : -1)?.x;
    }
  }
  const reached = new Set([...xs.keys()].filter((node) => xs[node] !== undefined));
  for (const node of reached) {
    xs[node] ??= mean(neighbors[node].flatMap((other) => xs[other] ?? []));
    for (const other of neighbors[node]) reached.add(other);
  }
  const rightmost = xs.reduce((most: number, x) => Math.max(most, x ?? most), -Infinity);
  return graph.nodes.map(({ index, cluster }) =>
    xs[index] ?? past.clusters[cluster.index]?.right ?? rightmost + 1
  );
}

/** Where a path first comes to a height. */
function xAt(path: readonly Point[], y: number | undefined): number | undefined {
  if (y === undefined) return undefined;
  const at = path.findIndex((to, index) => index > 0 && to.y >= y !== path[index - 1].y >= y);
  if (at < 0) return undefined;
  const [from, to] = [path[at - 1], path[at]];
  return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

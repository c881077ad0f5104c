/** What must be left of what: the ends of flat edges, `ordering`, and `keeporder`. */

import type { Meter } from "../../../core/model/meter.ts";
import { depthFirst } from "../../../core/model/traversal.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Cluster, CompoundGraph, Node } from "../graph.ts";
import type { Ranks } from "../rank.ts";
import type { Blocks } from "./blocks.ts";
import type { Bundle } from "./bundles.ts";

/** Constraints between units of one cluster. One that contradicts those before it is dropped. */
export class Precedence {
  /** By unit: those that must be on its left, and on its right. */
  readonly before = new Map<number, number[]>();
  readonly after = new Map<number, number[]>();
  readonly #blocks: Blocks;
  readonly #meter: Meter;

  constructor(blocks: Blocks, meter: Meter) {
    this.#blocks = blocks;
    this.#meter = meter;
  }

  /** Two blocks in different clusters are ordered by ordering the units that they are in. */
  require(leftBlock: number, rightBlock: number): void {
    const { parent } = this.#blocks;
    let [left, right] = [leftBlock, rightBlock];
    // A cluster's unit has a higher number than its parent's.
    while (parent[left] !== parent[right]) {
      if (parent[left] > parent[right]) left = parent[left];
      else right = parent[right];
    }
    if (this.after.get(left)?.includes(right) || this.#reaches(right, left)) return;
    this.after.set(left, [...this.after.get(left) ?? [], right]);
    this.before.set(right, [...this.before.get(right) ?? [], left]);
  }

  /** The units of one cluster in the order given, except that each comes after all that it must. */
  enforce(units: readonly number[]): readonly number[] {
    if (this.before.size === 0) return units;
    const placed = new Set<number>();
    const sorted: number[] = [];
    const visit = (unit: number): number | undefined =>
      placed.has(unit) ? undefined : (placed.add(unit), unit);
    for (const unit of units) {
      if (visit(unit) === undefined) continue;
      depthFirst(unit, (each) => this.before.get(each) ?? [], visit, (each) => sorted.push(each));
    }
    return sorted;
  }

  #reaches(from: number, to: number): boolean {
    const reached = new Set([from]);
    for (const unit of reached) for (const next of this.after.get(unit) ?? []) reached.add(next);
    this.#meter.spend(10 * reached.size);
    return reached.has(to);
  }
}

export function findPrecedence(
  ranks: Ranks,
  blocks: Blocks,
  bundles: readonly Bundle[],
): Precedence {
  const { graph, rank } = ranks;
  const precedence = new Precedence(blocks, graph.problem.sizing.context.meter);
  const inOrder = (row: readonly number[]): void => {
    for (let next = 1; next < row.length; next++) precedence.require(row[next - 1], row[next]);
  };

  for (const { nodes } of graph.clusters.filter(keepsOrder)) {
    for (const row of groupBy(nodes, ({ index }) => rank[index]).values()) {
      inOrder(row.map(({ index }) => index));
    }
  }
  for (const { tail, head, constraining, weight } of graph.edges) {
    const isFlat = rank[tail.index] === rank[head.index];
    if (isFlat && constraining && weight > 0) inOrder([tail.index, head.index]);
  }
  const indexOf = new Map(bundles.map((bundle, index) => [bundle, index]));
  /** The block by which a bundle leaves one of its nodes. */
  const nextFrom = (node: Node, bundle: Bundle): number => {
    const { first, end } = blocks.chainOf(indexOf.get(bundle)!);
    const used = Array.from({ length: end - first }, (_, at) => first + at).filter((block) =>
      !blocks.isEmpty(block)
    );
    return node === bundle.upper
      ? used.at(0) ?? bundle.lower.index
      : used.at(-1) ?? bundle.upper.index;
  };
  for (const [node, fan] of orderedFans(bundles)) {
    for (const row of groupBy(fan, ({ upper }) => upper === node).values()) {
      const steep = row.filter(({ upper, lower }) => rank[upper.index] !== rank[lower.index]);
      inOrder(steep.map((bundle) => nextFrom(node, bundle)));
    }
  }
  return precedence;
}

/** Whether some constraints would be other ones if the ranks were. */
export function dependsOnRanks({ nodes, clusters }: CompoundGraph): boolean {
  return clusters.some(keepsOrder) || nodes.some(({ ordering }) => ordering);
}

function keepsOrder({ group }: Cluster): boolean {
  return group.source.attributes.flag("keeporder");
}

/** For each node with an `ordering`, the bundles of the edges that it applies to. */
function orderedFans(bundles: readonly Bundle[]): Map<Node, Bundle[]> {
  const fans = new Map<Node, Bundle[]>();
  for (const bundle of bundles) {
    const [{ tail, head }] = bundle.edges;
    for (const node of [tail, head]) {
      if (node.ordering !== (node === tail ? "out" : "in")) continue;
      if (!fans.has(node)) fans.set(node, []);
      fans.get(node)!.push(bundle);
    }
  }
  return fans;
}

/**
 * `aspect`: ranks that give the picture about the shape that is asked for. Ranks that are too wide
 * are staggered, and too many ranks are folded into columns, as in Rüegg and von Hanxleden,
 * "Wrapping Layered Graphs" (2018).
 */

import type { Warn } from "../../core/model/diagnostics.ts";
import { isSideways } from "../../core/model/drawn/rank_direction.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { nodeSize } from "../shared/drawing/placement.ts";
import { groupBy } from "../shared/structures/grouping.ts";
import { buildGrid } from "./grid/mod.ts";
import { type Order, orderBlocks } from "./order/mod.ts";
import { placeSlots } from "./position/mod.ts";
import { limitBends, type Ranks, ranksAt } from "./rank.ts";
import { pushedBy } from "./slide.ts";

const ATTEMPTS = 6;
/** A shape that is off by less than this factor will do. */
const NEAR_ENOUGH = 1.12;

/** The width over the height that the graph asks for. */
export function readAspect({ attributes }: SourceGraph, warn: Warn): number | undefined {
  const text = attributes.text("aspect");
  const aspect = attributes.number("aspect", 0);
  if (text !== "" && !(aspect > 0 && aspect < Infinity)) {
    warn("attribute", `aspect "${text}" is not a positive number`, attributes.place("aspect"));
    return undefined;
  }
  return aspect || undefined;
}

/** Orders and measures a few rankings, each chosen by how far off the last was. Returns the nearest. */
export function orderForAspect(ranks: Ranks, aspect: number): Order {
  const target = isSideways(ranks.graph.problem.sizing.rankDirection) ? 1 / aspect : aspect;
  const measured = (order: Order): { order: Order; excess: number; miss: number } => {
    const { left, bottom, right, top } = placeSlots(buildGrid(order, new Set())).boxes[0];
    const excess = (right - left + 1) / (top - bottom + 1) / target;
    return { order, excess, miss: Math.max(excess, 1 / excess) };
  };
  let last = measured(orderBlocks(ranks, true));
  let best = last;
  const reshape = last.excess > 1 ? staggered : folded;
  let share = 1;
  for (let attempt = 0; attempt < ATTEMPTS && best.miss > NEAR_ENOUGH; attempt++) {
    const factor = Math.sqrt(reshape === staggered ? 1 / last.excess : last.excess);
    // Later steps are smaller, since the shape changes in jumps.
    share *= attempt < 3 ? factor : Math.sqrt(factor);
    last = measured(orderBlocks(limitBends(reshape(ranks, share)), false));
    if (last.miss < best.miss) best = last;
  }
  return best.order;
}

/** Moves nodes down until no rank is wider than a share of the widest. Leaves go first. */
function staggered({ graph, variableOf, levels: given }: Ranks, share: number): Ranks {
  const { separation, sizing: { rankDirection, context: { meter } } } = graph.problem;
  const levels = given.slice();
  const nodes = graph.clusters[0].nodes.map(({ index, drawn }) => ({
    index,
    variable: variableOf[index],
    width: nodeSize(drawn!, isSideways(rankDirection)).width + separation.nodes,
    isLeaf: variableOf[index].outgoing.every(({ head }) => head.isSlack),
  }));
  const widthOf = (row: typeof nodes): number => row.reduce((sum, { width }) => sum + width, 0);
  const rows = groupBy(nodes, ({ variable }) => levels[variable.index]);
  const room = share * [...rows.values()].reduce((most, row) => Math.max(most, widthOf(row)), 0);

  let waiting = nodes;
  for (let level = [...rows.keys()].reduce((a, b) => Math.min(a, b)); waiting.length > 0; level++) {
    meter.spend(20 * waiting.length);
    const row = waiting.filter(({ variable }) => levels[variable.index] === level);
    // A leaf that has moved far enough stops giving way.
    const givesWay = ({ isLeaf, variable }: typeof nodes[number]): boolean =>
      isLeaf && level < given[variable.index] + 2;
    const [inner, leaves] = [row.filter((node) => !givesWay(node)), row.filter(givesWay)];
    const staying = evenly(inner, room / widthOf(inner))
      .concat(evenly(leaves, (room - widthOf(inner)) / widthOf(leaves)));
    const kept = new Set(
      (staying.length > 0 ? staying : row.slice(0, 1)).map(({ variable }) => variable),
    );
    for (const { index, variable } of row) {
      if (kept.has(variable) || levels[variable.index] > level) continue;
      const pushed = [...pushedBy({ variableOf, levels }, index, 1)];
      meter.spend(30 * pushed.length);
      if (!pushed.some((each) => kept.has(each))) {
        for (const each of pushed) levels[each.index]++;
      }
    }
    waiting = waiting.filter(({ variable }) => levels[variable.index] > level);
  }
  return ranksAt(graph, variableOf, levels);
}

/** A share of the items, spread over the whole list so that the edges to the rest pass between them. */
function evenly<Item>(items: readonly Item[], share: number): Item[] {
  return items.filter((_, at) => Math.ceil((at + 1) * share) > Math.ceil(at * share));
}

/** Starts again at the top after about a share of the ranks, but never within a cluster. */
function folded(ranks: Ranks, share: number): Ranks {
  const { graph, variableOf, rank, spans: [whole, ...spans] } = ranks;
  if (graph.rankSets.some(({ kind, cluster }) => kind !== "same" && !cluster.parent)) return ranks;
  const height = Math.max(2, Math.round(share * (whole.last + 1)));
  const depths: number[] = [];
  for (let each = 0, start = 0; each <= whole.last; each++) {
    const isInCluster = (): boolean =>
      spans.some(({ first, last }) => first < each && each <= last);
    if (each - start >= height && !isInCluster()) start = each;
    depths.push(each - start);
  }
  const levels = ranks.levels.slice();
  variableOf.forEach(({ index }, node) => levels[index] = depths[rank[node]]);
  return ranksAt(graph, variableOf, levels);
}

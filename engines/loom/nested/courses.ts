/** Reads from a level's order on which side, and in which order, edges leave their stand-ins. */

import type { Point } from "../../../core/math/geometry.ts";
import {
  isSideways,
  type RankDirection,
  toPictureFrame,
} from "../../../core/model/drawn/rank_direction.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Edge, Node } from "../graph.ts";
import type { Order } from "../order/mod.ts";
import { HEADINGS } from "./lattice.ts";
import type { Crossing } from "./levels.ts";

export type CourseOf = (crossing: Crossing) => {
  /** The heading that leads to the side which faces the rest of the edge. */
  readonly side: number;
  /** Ascends along that side. */
  readonly place: number;
};

export function coursesIn({ ranks: { graph, rank }, sequence }: Order): CourseOf {
  const direction = graph.problem.sizing.rankDirection;
  const places = new Map<Node | Edge, number>();
  const columns = new Map<Node, number>();
  const counts: number[] = [];
  sequence.forEach(({ content }, place) => {
    if (content.kind === "chain") {
      for (const edge of content.bundle.edges) places.set(edge, place);
    }
    if (content.kind !== "node") return;
    const row = rank[content.node.index];
    places.set(content.node, place);
    columns.set(content.node, counts[row] = (counts[row] ?? 0) + 1);
  });
  const stacked = stackedAmong(graph.edges);
  return ({ edge, end }) => {
    const [near, far] = end === "tail" ? [edge.tail, edge.head] : [edge.head, edge.tail];
    const farPort = edge.drawn[end === "tail" ? "headPort" : "tailPort"];
    // Parallel edges are in the order in which they were written, from the left or from the top.
    const written = (isSideways(direction) ? -1 : 1) * edge.drawn.source.index / 1e6;
    const tie = withinHalf(farPort.offset.x + written);
    const rise = Math.sign(rank[near.index] - rank[far.index]);
    if (rise !== 0) {
      const place = (places.get(edge) ?? places.get(far)!) + tie;
      return { side: headingOf({ x: 0, y: rise }, direction), place };
    }
    // An edge within a rank goes straight to a neighbour, and arches over anything else.
    const run = columns.get(far)! - columns.get(near)!;
    const normal = Math.abs(run) === 1 && !stacked.has(edge) ? { x: run, y: 0 } : { x: 0, y: 1 };
    return { side: headingOf(normal, direction), place: sequence.length * run - tie };
  };
}

/** If these went straight, they would be stacked round their labels without regard to ports. */
function stackedAmong(edges: readonly Edge[]): Set<Edge> {
  const pairs = groupBy(edges, ({ tail, head }) => [tail.index, head.index].sort().join());
  const isLabelled = ({ drawn }: Edge): boolean => Boolean(drawn.label ?? drawn.externalLabel);
  return new Set(
    [...pairs.values()].filter((each) => each.some(isLabelled)).flat(),
  );
}

/** Keeps the order of values, but brings them between -0.5 and 0.5. */
function withinHalf(value: number): number {
  return value / (2 * Math.abs(value) + 100);
}

function headingOf(normal: Point, direction: RankDirection): number {
  const { x, y } = toPictureFrame(normal, direction);
  return HEADINGS.findIndex((heading) => heading.x === x && heading.y === y);
}

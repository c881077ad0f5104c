/** Turns an order into a grid, and gives every slot its size. */

import { box, boxAround, growToBox, growToPoint, ORIGIN } from "../../../core/math/geometry.ts";
import type { DrawnLabel, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Sizing } from "../../../core/shapes/mod.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import type { Edge } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import type { Order } from "../order/mod.ts";
import { planOverflow } from "../ortho/overflow.ts";
import { squareManner } from "../ortho/spacing.ts";
import { joinBends, withoutTwins } from "./concentrate.ts";
import { addEnd, countFans, CURVED, planLeads } from "./ends.ts";
import { planFlats, stackFlats } from "./flats.ts";
import {
  type End,
  type Grid,
  isSide,
  type Manner,
  occupy,
  type Slot,
  type Strand,
} from "./grid.ts";
import { planLoops } from "./loops.ts";
import { Rows } from "./rows.ts";
import { stripOf } from "./strips.ts";
import { LABEL_GAP, tagOf } from "./tags.ts";

/** @param reserved The labels at the ends of edges that get room in a row. */
export function buildGrid(order: Order, reserved: ReadonlySet<DrawnLabel | undefined>): Grid {
  const { graph, rank } = order.ranks;
  const { concentrate, sizing } = graph.problem;
  const sideways = isSideways(sizing.rankDirection);
  const bundles = concentrate ? order.bundles.map(withoutTwins) : order.bundles;
  const isFlat = ({ upper, lower }: Bundle): boolean => rank[upper.index] === rank[lower.index];

  const rows = new Rows(order, bundles, reserved);
  const strands = rows.chains.map(({ edge, slots }) => strandOf(edge, slots));
  const flats = planFlats(rows, bundles.filter(isFlat), sizing.rankDirection);
  const nodes = graph.nodes.map((node) => rows.slotOf(node));
  const manner = graph.problem.edgeStyle === "ortho" ? squareManner(graph) : CURVED;
  for (const slot of nodes) sizeSlot(slot, sizing, manner);
  if (sideways) {
    for (const { slots } of rows.all) {
      slots.filter(isSide).forEach((side) => sizeSide(side, sizing));
    }
  }
  for (const slot of nodes) if (slot.ends.length > 1) countFans(slot);
  stackFlats(flats, sizing, manner);
  for (const strand of strands) turnTagOutwards(strand);
  if (concentrate) joinBends(strands);
  return {
    graph,
    sideways,
    manner,
    rows: rows.all,
    slotCount: rows.slotCount,
    spans: rows.spans,
    strands,
    flats,
  };
}

function strandOf(edge: Edge, slots: readonly Slot[]): Strand {
  const upper = addEnd(edge, slots[0], slots[1], -1);
  const lower = addEnd(edge, slots[slots.length - 1], slots[slots.length - 2], 1);
  return { edge, slots, upper, lower };
}

/** From the inside out: the node, the lanes of its ports, its loops, and its external label. */
function sizeSlot(slot: Slot, sizing: Sizing, manner: Manner): void {
  const { drawn } = slot.node!;
  if (!drawn) return;
  const sideways = isSideways(sizing.rankDirection);
  occupy(slot, boxAround(ORIGIN, nodeSize(drawn, sideways)), squarenessOf(drawn));
  planLeads(slot, sizing.rankDirection, manner);
  planLoops(slot, sizing.rankDirection, manner);
  if (manner.isSquare) planOverflow(slot, sizing.rankDirection, manner);
  const tag = drawn.externalLabel && tagOf([drawn.externalLabel], sideways);
  if (!tag) return;
  // That is on the left of the node, or above it in a turned picture.
  const x = sideways
    ? slot.room.right + 2 + tag.size.width / 2
    : slot.room.left - 2 - tag.size.width / 2;
  slot.satellites.push({ tag, center: { x, y: 0 } });
  occupy(slot, boxAround({ x, y: 0 }, tag.size));
}

/** In a turned picture, a cluster's title takes a strip along the inside of one side. */
function sizeSide({ kind, cluster, room }: Slot, { rankDirection }: Sizing): void {
  const strip = stripOf(cluster, rankDirection);
  if (strip?.border === kind) {
    growToPoint(room, { x: kind === "left" ? strip.depth : -strip.depth, y: 0 });
  }
}

/** The octagon round an ellipse keeps this share of each side of its box. */
const ELLIPSE = Math.SQRT2 - 1;

export function squarenessOf({ shape }: DrawnNode): number {
  if (shape.kind === "point") return ELLIPSE;
  if (shape.kind !== "polygon" || shape.fixedShape) return 1;
  if (shape.outline.length === 2 && shape.peripheries > 0) return ELLIPSE;
  return shape.name === "diamond" && shape.outline.some(({ x }) => Math.abs(x) < 0.01) ? 0.1 : 1;
}

/** A label is on the right of its edge, unless the edge is in the left half of a fan. */
function turnTagOutwards({ slots, upper, lower }: Strand): void {
  const leanOf = ({ beside: [left, right] }: End): number => left - right;
  for (const bend of slots) {
    if (!bend.tag) continue;
    const { width, height } = bend.tag.size;
    bend.tagSide = (leanOf(upper) || leanOf(lower)) < 0 ? -1 : 1;
    growToBox(bend.room, box(0, -height / 2, 0, height / 2));
    growToPoint(bend.room, { x: bend.tagSide * (LABEL_GAP + width), y: 0 });
  }
}

/** The constraints and costs that decide the x coordinates of a grid's slots. */

import { effortWithin } from "../../layered/settings.ts";
import { type Cluster, isWithin } from "../graph.ts";
import { type End, type Flat, type Grid, isSide, type Slot, type Strand } from "../grid/grid.ts";
import { stripOf, type TitleStrip } from "../grid/strips.ts";
import { tagOf } from "../grid/tags.ts";
import { slantFactors } from "../ortho/slant.ts";
import { formerNeighbors, type Past } from "../steady/past.ts";
import { Network } from "./network.ts";
import type { Entry, Opening } from "./titles.ts";

/**
 * What it costs for an edge of weight 1 to slant by a point. The ends of a long edge cost least,
 * since routing can spread their slant over its whole length.
 */
const SLANT = { short: 8, end: 6, middle: 32, chain: 200 };
/** The pull that keeps an edge which ends at a cluster near the cluster's middle. */
const ANCHOR = 2;
/** An edge that points back pulls less, so that the main flow is the one that runs straight. */
const BACKWARD = 0.375;
/** What it costs for a cluster, and for the whole graph, to be a point wider. */
const CLUSTER_WIDTH = 96;
const GRAPH_WIDTH = 1;
/**
 * What it costs for a node to be a point from its old place, the same where `ratio` had stretched
 * the picture, and for it to be a point on the wrong side of its old neighbour.
 */
const HOLD = { place: 11, stretched: 301, side: 500 };
/** With more bends than this, each edge's bends are kept in one line, which is far quicker to solve. */
const MOST_FREE_BENDS = 1500;
/** A node with more edges than this is a hub, and no part of a chain. */
const MOST_CHAIN_EDGES = 6;
/** The least distance between two nodes that a flat edge joins. */
const FLAT_LENGTH = 30;

/** The gap that two edges keep in a row. */
export function edgeGap({ graph }: Grid): number {
  return Math.max(5, Math.min(Math.round(0.6 * graph.problem.separation.nodes), 24));
}

export class System {
  readonly #grid: Grid;
  readonly #network = new Network();
  /** By slot id. */
  readonly #variables: Int32Array;
  /** By cluster index: the variable of its left side. That of its right side is the next. */
  readonly #sides: number[];

  constructor(grid: Grid) {
    const network = this.#network;
    const { graph, rows, strands, flats } = this.#grid = grid;
    this.#sides = graph.clusters.map(() => {
      const left = network.add();
      network.add();
      return left;
    });
    this.#variables = new Int32Array(grid.slotCount).fill(-1);
    const bends = strands.reduce((sum, { slots }) => sum + slots.length - 2, 0);
    if (bends > MOST_FREE_BENDS) strands.forEach((strand) => this.#straighten(strand));
    for (const { slots } of rows) {
      for (const { id, kind, cluster } of slots) {
        if (kind === "left") this.#variables[id] = this.#sides[cluster.index];
        else if (kind === "right") this.#variables[id] = this.#sides[cluster.index] + 1;
        else if (this.#variables[id] < 0) this.#variables[id] = network.add();
      }
      this.#keepInOrder(slots);
    }
    for (const strand of strands) {
      this.#pullUpright(strand);
      for (const { slot } of [strand.upper, strand.lower]) {
        if (slot.kind === "anchor") this.#centerAnchor(slot);
      }
    }
    for (const flat of flats) this.#keepApart(flat);
    for (const cluster of graph.clusters) {
      const strip = this.#stripOf(cluster);
      const least = strip?.border === "top" || strip?.border === "bottom" ? strip.length : 0;
      const left = this.#sides[cluster.index];
      network.separate(left, left + 1, least, cluster.parent ? CLUSTER_WIDTH : GRAPH_WIDTH);
    }
    if (graph.past) this.#holdPlaces(graph.past);
  }

  solve(): void {
    const { positioningLimits, sizing } = this.#grid.graph.problem;
    this.#network.solve(
      effortWithin(positioningLimits, this.#grid.slotCount, sizing.context.meter),
    );
    if (!this.#grid.manner.isSquare) this.#network.balance();
  }

  x(): Float64Array {
    return Float64Array.from(this.#variables, (variable) => this.#network.x[variable]);
  }

  sidesOf({ index }: Cluster): Opening {
    const { x } = this.#network;
    return { low: x[this.#sides[index]], high: x[this.#sides[index] + 1] };
  }

  /** The stretches of a cluster's border before, between and after the entries. */
  openings(cluster: Cluster, entries: readonly Entry[]): Opening[] {
    const xOf = ({ slot }: Entry): number => this.#network.x[this.#variables[slot.id]];
    const { low, high } = this.sidesOf(cluster);
    const lows = [low, ...entries.map((entry) => xOf(entry) + entry.right)];
    const highs = [...entries.map((entry) => xOf(entry) + entry.left), high];
    const comingFrom = (entry: Entry | undefined, side: number): number =>
      entry?.sources.filter(({ id }) =>
        side * (this.#network.x[this.#variables[id]] - xOf(entry)) > 0
      ).length ?? 0;
    return lows.map((low, index) => {
      const detours = comingFrom(entries[index - 1], 1) + comingFrom(entries[index], -1);
      return { low, high: highs[index], detours };
    });
  }

  keepOpen(
    { index }: Cluster,
    entries: readonly Entry[],
    opening: number,
    strip: TitleStrip,
  ): void {
    const [before, after] = [entries[opening - 1], entries[opening]];
    this.#network.separate(
      before ? this.#variables[before.slot.id] : this.#sides[index],
      after ? this.#variables[after.slot.id] : this.#sides[index] + 1,
      (before?.right ?? 0) + strip.length - (after?.left ?? 0),
    );
  }

  /** Pulls each node to its old distance from a variable that stands for the old picture. */
  #holdPlaces(past: Past): void {
    const network = this.#network;
    const { rows, graph: { problem } } = this.#grid;
    const hold = problem.ratio ? HOLD.stretched : HOLD.place;
    const origin = network.add();
    const first = past.nodes.find((before) => before)!.center.x;
    const variableOf: number[] = [];
    for (const { id, node } of rows.flatMap(({ slots }) => slots)) {
      const before = node && past.nodes[node.index];
      if (!before) continue;
      variableOf[node.index] = this.#variables[id];
      network.pull(this.#variables[id], origin, before.center.x - first, [hold, hold]);
    }
    // They may be on different ranks by now, and have no separation between them.
    for (const [left, right] of formerNeighbors(past)) {
      network.pull(variableOf[left], variableOf[right], -1, [HOLD.side, 0]);
    }
  }

  /** Bends in rows of labels stay free, since their order there is not that of the blocks. */
  #straighten({ slots }: Strand): void {
    const bends = slots.filter(({ kind, row }) => kind === "bend" && !row.holdsLabels);
    bends.forEach(({ id, cluster }, at) => {
      const above = bends[at - 1];
      this.#variables[id] = above?.cluster === cluster
        ? this.#variables[above.id]
        : this.#network.add();
    });
  }

  #keepInOrder(slots: readonly Slot[]): void {
    const solid = slots.filter(({ kind }) => kind !== "anchor");
    for (let at = 1; at < solid.length; at++) {
      const [left, right] = [solid[at - 1], solid[at]];
      const gap = left.room.right + this.#gapBetween(left, right) - right.room.left;
      this.#separate(left, right, right.isJoined ? 0 : gap, right.isJoined ? 4 * SLANT.middle : 0);
    }
    if (solid.length === slots.length) return;
    for (const heading of [1, -1]) this.#orderAnchors(slots, heading);
  }

  /** An anchor may be over a node, but stays in order with all that leaves the row the same way. */
  #orderAnchors(slots: readonly Slot[], heading: number): void {
    const leaving = slots.filter((slot) =>
      isSide(slot) || slot.kind === "bend" || slot.ends.some((end) => end.heading === heading)
    );
    for (let at = 1; at < leaving.length; at++) {
      const [left, right] = [leaving[at - 1], leaving[at]];
      if (left.kind === "anchor" || right.kind === "anchor") this.#separate(left, right, 14);
    }
  }

  #gapBetween(left: Slot, right: Slot): number {
    const marginOf = ({ cluster }: Slot): number =>
      cluster.parent ? cluster.group.settings.margin : 0;
    if (left.kind === "left") return marginOf(left);
    if (right.kind === "right") return marginOf(right);
    const { nodes } = this.#grid.graph.problem.separation;
    if (left.kind === "node" && right.kind === "node") return nodes;
    const gap = edgeGap(this.#grid);
    return left.kind === "bend" && right.kind === "bend" ? gap : Math.max(gap + 2, 12);
  }

  /** An edge of weight 0 still pulls a little, so that it does not wander. */
  #pullUpright(strand: Strand): void {
    const { edge, slots, upper, lower } = strand;
    const offsetOf = ({ lead }: End): number => lead.at(-1)?.x ?? 0;
    const isShort = slots.every(({ kind, row }) => kind !== "bend" || row.holdsLabels);
    const isBackward = upper.slot.node !== edge.tail;
    const weight = (edge.constraining ? edge.weight || 0.25 : 0.5) * (isBackward ? BACKWARD : 1);
    for (let at = 1; at < slots.length; at++) {
      const [top, bottom] = [slots[at - 1], slots[at]];
      const slant = (bottom === lower.slot ? offsetOf(lower) : 0) -
        (top === upper.slot ? offsetOf(upper) : 0);
      const isInner = top.kind === "bend" && bottom.kind === "bend";
      // A chain within a cluster is worth making the cluster wider.
      const isHeld = isShort && top.cluster.parent && top.cluster === bottom.cluster;
      const usual = isInner ? SLANT.middle : isShort ? SLANT.short : SLANT.end;
      const cost = weight *
        (isHeld && !isBackward && this.#isChainLink(strand) ? SLANT.chain : usual);
      const [right, left] = this.#grid.manner.isSquare ? slantFactors(strand, at) : [1, 1];
      const isLink = isOnlyWay(top, -1) && isOnlyWay(bottom, 1);
      const [first, second] = [this.#variables[top.id], this.#variables[bottom.id]];
      this.#network.pull(first, second, slant, [right * cost, left * cost], isLink);
    }
  }

  /** Whether the edge is the only one within its cluster that leaves its tail, and that enters its head. */
  #isChainLink({ upper, lower }: Strand): boolean {
    return [upper, lower].every(({ slot, heading }) =>
      slot.ends.length <= MOST_CHAIN_EDGES &&
      slot.ends.filter((end) => end.heading === heading && end.next.cluster === slot.cluster)
          .length === 1
    );
  }

  /** The ends of a flat edge need room between them for its arrowheads and the labels at its ends. */
  #keepApart({ edge, left: { slot: left }, right: { slot: right }, tagSlot }: Flat): void {
    const { graph: { problem }, sideways } = this.#grid;
    const labels = tagOf([edge.drawn.tailLabel, edge.drawn.headLabel], sideways)?.size.width ?? 0;
    const least = edge.isVisible
      ? FLAT_LENGTH + labels + (tagSlot && labels > 0 ? 2 * tagSlot.room.right : 0)
      : 0;
    const gap = Math.max(edge.minimumLength * problem.separation.nodes, least);
    this.#separate(left, right, left.room.right + gap - right.room.left, SLANT.short * edge.weight);
  }

  /** Pulls an anchor towards the middle one of its cluster's slots in that row. */
  #centerAnchor(anchor: Slot): void {
    const inside = anchor.row.slots.filter(({ kind, cluster }) =>
      kind === "node" && isWithin(cluster, anchor.cluster)
    );
    this.#grid.graph.problem.sizing.context.meter.spend(5 * anchor.row.slots.length);
    for (const { id } of inside.slice((inside.length - 1) >> 1, (inside.length >> 1) + 1)) {
      this.#network.pull(this.#variables[anchor.id], this.#variables[id], 0, [ANCHOR, ANCHOR]);
    }
  }

  #separate(left: Slot, right: Slot, gap: number, weight = 0): void {
    this.#grid.graph.problem.sizing.context.meter.spend(50);
    this.#network.separate(
      this.#variables[left.id],
      this.#variables[right.id],
      gap,
      weight,
    );
  }

  #stripOf(cluster: Cluster): TitleStrip | undefined {
    return stripOf(cluster, this.#grid.graph.problem.sizing.rankDirection);
  }
}

/** Whether at most one edge leaves a slot that way. */
function isOnlyWay({ ends }: Slot, heading: 1 | -1): boolean {
  const first = ends.findIndex((end) => end.heading === heading);
  return first === ends.findLastIndex((end) => end.heading === heading);
}

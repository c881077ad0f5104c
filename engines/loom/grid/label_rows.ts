/** The rows of labels between ranks: which there are, and the order of what passes through them. */

import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { type Cluster, type Edge, isWithin } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import { isSide, type Row, type Slot } from "./grid.ts";
import { edgeTag, type Tag, tagOf } from "./tags.ts";

/** An edge between ranks, and its slots. */
export interface Chain {
  readonly edge: Edge;
  readonly bundle: Bundle;
  readonly slots: Slot[];
}

export interface LabelRow {
  /** The rank above it. */
  readonly rank: number;
  /** How far it is towards the next rank: 0 and 1 for labels at the ends of edges, else a half. */
  readonly share: number;
  readonly tags: Map<Chain, Tag>;
}

/** What passes between two ranks: a piece of a chain, or a side of a cluster. */
export interface Passage {
  readonly upper: Slot;
  readonly lower: Slot;
  readonly chain: Chain | undefined;
  /** How far along each rank it is, from 0 to 1. */
  readonly from: number;
  readonly to: number;
}

/** Returns the rows below each rank, from the top. */
export function assignTags(
  chains: readonly Chain[],
  rank: Int32Array,
  reserved: ReadonlySet<DrawnLabel | undefined>,
  sideways: boolean,
): Map<number, LabelRow[]> {
  const rows = new Map<number, LabelRow>();
  const keyOf = (rank: number, share: number): number => 2 * rank + share;
  const put = (chain: Chain, tag: Tag | undefined, rank: number, share: number): void => {
    if (!tag) return;
    const row = rows.get(keyOf(rank, share)) ?? { rank, share, tags: new Map() };
    rows.set(keyOf(rank, share), row);
    row.tags.set(chain, tag);
  };

  // A label goes in the middle of its edge. Of two middle gaps, it takes one that has a row already.
  const middleOf = ({ bundle }: Chain): number =>
    (rank[bundle.upper.index] + rank[bundle.lower.index] - 1) / 2;
  const labelled = chains.filter(({ edge: { drawn } }) => drawn.label ?? drawn.externalLabel);
  for (const chain of labelled.sort((a, b) => middleOf(a) % 1 - middleOf(b) % 1)) {
    const [upper, lower] = [Math.floor(middleOf(chain)), Math.ceil(middleOf(chain))];
    const takesLower = rows.has(keyOf(lower, 0.5)) && !rows.has(keyOf(upper, 0.5));
    put(chain, edgeTag(chain.edge.drawn, sideways), takesLower ? lower : upper, 0.5);
  }
  for (const chain of reserved.size > 0 ? chains : []) {
    const { edge: { drawn, tail }, bundle: { upper, lower } } = chain;
    const [atTail, atHead] = [drawn.tailLabel, drawn.headLabel]
      .map((label) => reserved.has(label) ? tagOf([label], sideways) : undefined);
    put(chain, tail === upper ? atTail : atHead, rank[upper.index], 0);
    put(chain, tail === upper ? atHead : atTail, rank[lower.index] - 1, 1);
  }
  return groupBy([...rows.values()].sort((a, b) => a.share - b.share), (row) => row.rank);
}

/** By the row above them. Needs the slots of each side and chain from the top, on the ranks alone. */
export function findPassages(
  sides: readonly Slot[][],
  chains: readonly Chain[],
): Map<Row, Passage[]> {
  const passages: Passage[] = [];
  const pass = (slots: readonly Slot[], chain?: Chain): void => {
    for (let at = 1; at < slots.length; at++) {
      const [upper, lower] = [slots[at - 1], slots[at]];
      if (lower.row.index === upper.row.index + 1) continue;
      const from = shareOf(upper, at === 1 ? chain?.bundle.upperOffset : 0);
      const to = shareOf(lower, at === slots.length - 1 ? chain?.bundle.lowerOffset : 0);
      passages.push({ upper, lower, chain, from, to });
    }
  };
  for (const slots of sides) pass(slots);
  for (const chain of chains) pass(chain.slots, chain);
  return groupBy(passages, ({ upper }) => upper.row);
}

/** How far along its row a slot is, from 0 to 1. A port moves it by less than half a place. */
export function shareOf({ order, row }: Slot, offset = 0): number {
  return (order + offset / (2 * Math.abs(offset) + 100)) / (row.slots.length - 1);
}

/**
 * Orders the passages as straight lines would be at some share of the way, so that no two cross
 * twice, and finds the cluster that each is in there. If a label would then be in a cluster that
 * its edge only passes over, they are ordered as at the upper rank.
 */
export function sortPassages(
  passages: readonly Passage[],
  share: number,
): (readonly [Passage, Cluster])[] {
  const placeOf = ({ from, to }: Passage): number => (1 - share) * from + share * to;
  const sorted = passages.toSorted((a, b) =>
    placeOf(a) - placeOf(b) || a.to - b.to || a.from - b.from
  );
  let around = sorted[0].upper.cluster;
  const placed = sorted.map((passage) => {
    const { kind, cluster } = passage.upper;
    if (!isSide(passage.upper)) return [passage, around] as const;
    around = kind === "left" ? cluster : cluster.parent ?? cluster;
    return [passage, cluster] as const;
  });
  const isAtHome = placed.every(([{ upper, lower }, cluster]) =>
    isWithin(upper.cluster, cluster) || isWithin(lower.cluster, cluster)
  );
  return isAtHome || share === 0 ? placed : sortPassages(passages, 0);
}

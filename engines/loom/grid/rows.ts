/** Makes the rows, and puts the slots in them in order. */

import type { Meter } from "../../../core/model/meter.ts";
import { type Cluster, commonCluster, type Edge, isWithin, type Node } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import type { Order } from "../order/mod.ts";
import { type Row, Slot, type SlotKind } from "./grid.ts";
import { edgeTag, type Tag } from "./tags.ts";

/** An edge between ranks, and its slots from the top. */
interface Chain {
  readonly edge: Edge;
  readonly bundle: Bundle;
  readonly slots: Slot[];
}

/** What passes between two ranks: a piece of a chain, or a side of a cluster. */
interface Passage {
  readonly upper: Slot;
  readonly lower: Slot;
  readonly chain: Chain | undefined;
  /** How far along each rank it is, from 0 to 1. */
  readonly from: number;
  readonly to: number;
}

export class Rows {
  readonly all: Row[] = [];
  readonly chains: Chain[] = [];
  readonly spans: (readonly [Row, Row])[];
  slotCount = 0;
  /** By node index. */
  readonly #slots: Slot[] = [];
  readonly #meter: Meter;

  constructor({ ranks, sequence }: Order, bundles: readonly Bundle[], sideways: boolean) {
    const { graph, rank, spans } = ranks;
    this.#meter = graph.problem.sizing.context.meter;
    const chainsOf = new Map<Edge, Chain[]>();
    for (
      const bundle of bundles.filter(({ upper, lower }) => rank[upper.index] < rank[lower.index])
    ) {
      const chains = bundle.edges.map((edge) => ({ edge, bundle, slots: [] }));
      // The first edge is on the left, or on top in a turned picture.
      chainsOf.set(bundle.edges[0], sideways ? chains.toReversed() : chains);
    }
    for (const chains of chainsOf.values()) for (const chain of chains) this.chains.push(chain);

    const tags = assignTags(this.chains, rank, sideways);
    const rankRows: Row[] = [];
    for (let each = 0; each <= spans[0].last; each++) {
      rankRows.push(this.#addRow(false));
      if (tags.gaps.has(each)) this.#addRow(true);
    }
    this.spans = spans.map(({ first, last }) => [rankRows[first], rankRows[last]]);

    const sides: Slot[][] = [];
    const flatAnchors = new Set(
      graph.edges.flatMap(({ tail, head }) =>
        rank[tail.index] === rank[head.index] ? [tail, head] : []
      ),
    );
    for (const content of sequence) {
      if (content.kind === "node") {
        const { node } = content;
        const kind = node.drawn || flatAnchors.has(node) ? "node" : "anchor";
        this.#slots[node.index] = this.#append(
          kind,
          rankRows[rank[node.index]],
          node.cluster,
          node,
        );
      } else if (content.kind === "chain") {
        const { upper, lower, edges } = content.bundle;
        const cluster = commonCluster(upper.cluster, lower.cluster);
        const rows = rankRows.slice(rank[upper.index] + 1, rank[lower.index]);
        for (const { slots } of chainsOf.get(edges[0])!) {
          for (const row of rows) slots.push(this.#append("bend", row, cluster, undefined));
        }
      } else {
        const { first, last } = spans[content.cluster.index];
        const rows = rankRows.slice(first, last + 1);
        sides.push(rows.map((row) => this.#append(content.kind, row, content.cluster, undefined)));
      }
    }
    for (const { bundle, slots } of this.chains) {
      slots.unshift(this.slotOf(bundle.upper));
      slots.push(this.slotOf(bundle.lower));
    }
    if (tags.gaps.size > 0) this.#fillLabelRows(sides, tags.byChain, rankRows);
  }

  slotOf({ index }: Node): Slot {
    return this.#slots[index];
  }

  /** Adds a slot before the one that has the given order. */
  insert(kind: SlotKind, row: Row, cluster: Cluster, order: number): Slot {
    const slot = new Slot(this.slotCount++, kind, row, cluster, undefined);
    row.slots.splice(order, 0, slot);
    this.#meter.spend(row.slots.length);
    for (let at = order; at < row.slots.length; at++) row.slots[at].order = at;
    return slot;
  }

  #addRow(holdsLabels: boolean): Row {
    this.all.push({ index: this.all.length, holdsLabels, slots: [] });
    return this.all[this.all.length - 1];
  }

  #append(kind: SlotKind, row: Row, cluster: Cluster, node: Node | undefined): Slot {
    const slot = new Slot(this.slotCount++, kind, row, cluster, node);
    slot.order = row.slots.push(slot) - 1;
    this.#meter.spend(100);
    return slot;
  }

  #fillLabelRows(sides: readonly Slot[][], tags: Tags["byChain"], rankRows: readonly Row[]): void {
    const passages = this.all.map((): Passage[] => []);
    const pass = (slots: readonly Slot[], chain?: Chain): void => {
      for (let at = 1; at < slots.length; at++) {
        const [upper, lower] = [slots[at - 1], slots[at]];
        if (lower.row.index === upper.row.index + 1) continue;
        const from = shareOf(upper, at === 1 ? chain?.bundle.upperOffset : 0);
        const to = shareOf(lower, at === slots.length - 1 ? chain?.bundle.lowerOffset : 0);
        passages[upper.row.index + 1].push({ upper, lower, chain, from, to });
      }
    };
    for (const slots of sides) pass(slots);
    for (const chain of this.chains) pass(chain.slots, chain);

    for (const row of this.all.filter(({ holdsLabels }) => holdsLabels)) {
      for (const [{ upper, chain }, cluster] of sortPassages(passages[row.index])) {
        const slot = this.#append(chain ? "bend" : upper.kind, row, cluster, undefined);
        const carried = chain && tags.get(chain);
        if (carried && rankRows[carried.gap] === upper.row) slot.tag = carried.tag;
        chain?.slots.push(slot);
      }
    }
    for (const { slots } of this.chains) slots.sort((a, b) => a.row.index - b.row.index);
  }
}

interface Tags {
  /** The ranks that have labels below them. */
  readonly gaps: ReadonlySet<number>;
  readonly byChain: ReadonlyMap<Chain, { readonly tag: Tag; readonly gap: number }>;
}

/** A label goes in the middle of its edge. Of two middle gaps, it takes one that has labels already. */
function assignTags(chains: readonly Chain[], rank: Int32Array, sideways: boolean): Tags {
  const gaps = new Set<number>();
  const byChain = new Map<Chain, { tag: Tag; gap: number }>();
  const middleOf = ({ bundle }: Chain): number =>
    (rank[bundle.upper.index] + rank[bundle.lower.index] - 1) / 2;
  const labelled = chains.filter(({ edge: { drawn } }) => drawn.label ?? drawn.externalLabel);
  for (const chain of labelled.sort((a, b) => middleOf(a) % 1 - middleOf(b) % 1)) {
    const [upper, lower] = [Math.floor(middleOf(chain)), Math.ceil(middleOf(chain))];
    const gap = gaps.has(lower) && !gaps.has(upper) ? lower : upper;
    gaps.add(gap);
    byChain.set(chain, { tag: edgeTag(chain.edge.drawn, sideways)!, gap });
  }
  return { gaps, byChain };
}

/** A port moves it by less than half a place. */
export function shareOf({ order, row }: Slot, offset = 0): number {
  return (order + offset / (2 * Math.abs(offset) + 100)) / (row.slots.length - 1);
}

/**
 * Orders the passages as they are half way between the ranks, so that no two cross twice, and finds
 * the cluster that each is in. If that would put a label in a cluster that its edge only passes
 * over, they are ordered as they are at the upper rank.
 */
function sortPassages(passages: Passage[]): (readonly [Passage, Cluster])[] {
  const withClusters = (): (readonly [Passage, Cluster])[] => {
    let cluster = passages[0].upper.cluster;
    return passages.map((passage) => {
      const { kind, cluster: own } = passage.upper;
      if (kind === "left" || kind === "right") {
        cluster = kind === "left" ? own : own.parent ?? own;
        return [passage, own];
      }
      return [passage, cluster];
    });
  };
  passages.sort((a, b) => a.from + a.to - b.from - b.to);
  const halfway = withClusters();
  const isAtHome = ([{ upper, lower }, cluster]: readonly [Passage, Cluster]): boolean =>
    isWithin(upper.cluster, cluster) || isWithin(lower.cluster, cluster);
  if (halfway.every(isAtHome)) return halfway;
  passages.sort((a, b) => a.from - b.from || a.to - b.to);
  return withClusters();
}

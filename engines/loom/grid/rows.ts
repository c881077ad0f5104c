/** Makes the rows, and puts the slots in them in order. */

import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import type { Cluster, Edge, Node } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import type { Order } from "../order/mod.ts";
import { type Row, Slot, type SlotKind } from "./grid.ts";
import { assignTags, type Chain, findPassages, type LabelRow, sortPassages } from "./label_rows.ts";

export class Rows {
  readonly all: Row[] = [];
  readonly chains: readonly Chain[];
  readonly spans: (readonly [Row, Row])[];
  slotCount = 0;
  /** By rank. */
  readonly #ranks: Row[] = [];
  /** By node index. */
  readonly #slots: Slot[] = [];
  readonly #meter: Meter;

  constructor(
    order: Order,
    bundles: readonly Bundle[],
    reserved: ReadonlySet<DrawnLabel | undefined>,
  ) {
    const { graph: { problem: { sizing } }, rank, spans } = order.ranks;
    const sideways = isSideways(sizing.rankDirection);
    this.#meter = sizing.context.meter;
    const chainsOf = new Map<Edge, Chain[]>();
    for (const bundle of bundles) {
      if (rank[bundle.upper.index] === rank[bundle.lower.index]) continue;
      const chains = bundle.edges.map((edge) => ({ edge, bundle, slots: [] }));
      // The first edge is on the left, or on top in a turned picture.
      chainsOf.set(bundle.edges[0], sideways ? chains.reverse() : chains);
    }
    this.chains = [...chainsOf.values()].flat();

    const labelRows = assignTags(this.chains, rank, reserved, sideways);
    const rowOf = new Map<LabelRow, Row>();
    for (let each = 0; each <= spans[0].last; each++) {
      this.#ranks.push(this.#addRow(false));
      for (const labels of labelRows.get(each) ?? []) rowOf.set(labels, this.#addRow(true));
    }
    this.spans = spans.map(({ first, last }) => [this.#ranks[first], this.#ranks[last]]);
    const sides = this.#fillRanks(order, chainsOf);
    if (rowOf.size > 0) this.#fillLabelRows(rowOf, sides);
    for (const { slots } of this.chains) slots.sort((a, b) => a.row.index - b.row.index);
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

  /** Returns each side of a cluster, as its slots from the top. */
  #fillRanks({ ranks, sequence }: Order, chainsOf: ReadonlyMap<Edge, readonly Chain[]>): Slot[][] {
    const { graph, rank } = ranks;
    const sides: Slot[][] = [];
    const flatEnds = new Set<Node>();
    for (const { tail, head } of graph.edges) {
      if (rank[tail.index] === rank[head.index]) flatEnds.add(tail).add(head);
    }
    for (const { content, top, bottom } of sequence) {
      const rows = this.#ranks.slice(top, bottom + 1);
      if (content.kind === "node") {
        const { node } = content;
        const kind = node.drawn || flatEnds.has(node) ? "node" : "anchor";
        this.#slots[node.index] = this.#append(kind, rows[0], node.cluster, node);
      } else if (content.kind === "chain") {
        for (const { slots } of chainsOf.get(content.bundle.edges[0])!) {
          for (const row of rows) slots.push(this.#append("bend", row, content.cluster));
        }
      } else sides.push(rows.map((row) => this.#append(content.kind, row, content.cluster)));
    }
    for (const { bundle, slots } of this.chains) {
      slots.push(this.slotOf(bundle.upper), this.slotOf(bundle.lower));
      slots.sort((a, b) => a.row.index - b.row.index);
    }
    return sides;
  }

  #fillLabelRows(rowOf: ReadonlyMap<LabelRow, Row>, sides: readonly Slot[][]): void {
    const passages = findPassages(sides, this.chains);
    for (const [{ rank, share, tags }, row] of rowOf) {
      for (
        const [{ upper, chain }, cluster] of sortPassages(passages.get(this.#ranks[rank])!, share)
      ) {
        const slot = this.#append(chain ? "bend" : upper.kind, row, cluster);
        slot.tag = chain && tags.get(chain);
        chain?.slots.push(slot);
      }
    }
  }

  #addRow(holdsLabels: boolean): Row {
    this.all.push({ index: this.all.length, holdsLabels, slots: [] });
    return this.all[this.all.length - 1];
  }

  #append(kind: SlotKind, row: Row, cluster: Cluster, node?: Node): Slot {
    const slot = new Slot(this.slotCount++, kind, row, cluster, node);
    slot.order = row.slots.push(slot) - 1;
    this.#meter.spend(100);
    return slot;
  }
}

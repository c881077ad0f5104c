/**
 * A band of ranks copied into flat arrays, for the loops that try many orders.
 *
 * A vertex keeps one *id* throughout, and ids run rank by rank. A *slot* is a place in `row`: the
 * slots of a rank are the same range of numbers as its ids, from left to right.
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { DraftLink, DraftVertex } from "../draft/elements.ts";
import type { Draft } from "../draft/mod.ts";

/** Links on one side. The entries of id `v` run from `start[v]` to `start[v + 1]`. */
export interface Neighbors {
  readonly start: Int32Array;
  /** By entry: the id at the far end, and the cost of a crossing, in 16 bits as in Graphviz. */
  readonly far: Int32Array;
  readonly penalty: Int16Array;
  /** By entry: the port at the far end, as `Port.order` and as an offset along the rank. */
  readonly farPortOrder: Uint8Array;
  readonly farPortX: Float64Array;
  readonly nearPortX: Float64Array;
  /** By id: 1 if its own ports on this side differ, so that its links can cross each other. */
  readonly fansOut: Uint8Array;
  /** By id: its neighbour, if it has a single link with no penalty or port to heed. Otherwise -1. */
  readonly sole: Int32Array;
}

const NO_LINKS: readonly DraftLink[] = [];

export class Grid {
  /** By id. */
  readonly vertices: DraftVertex[] = [];
  /** By slot: the id that is there. */
  readonly row: Int32Array;
  /** By id: its place on its rank, from 0. */
  readonly position: Int32Array;
  readonly meter: Meter;
  readonly above: Neighbors;
  readonly below: Neighbors;
  readonly #graph: Draft;
  readonly #firstSlots: number[] = [];
  #ids: Map<DraftVertex, number> | undefined;

  constructor(graph: Draft, readonly firstRank: number, readonly lastRank: number) {
    this.#graph = graph;
    this.meter = graph.meter;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      this.#firstSlots.push(this.vertices.length);
      for (const vertex of graph.layer(rank)) this.vertices.push(vertex);
    }
    this.#firstSlots.push(this.vertices.length);
    this.row = new Int32Array(this.vertices.length);
    this.position = new Int32Array(this.vertices.length);
    this.above = this.#neighbors(true);
    this.below = this.#neighbors(false);
    this.load();
  }

  /** The first slot of a rank, which is also one past the last of the rank above. */
  firstSlot(rank: number): number {
    return this.#firstSlots[rank - this.firstRank];
  }

  idOf(vertex: DraftVertex): number | undefined {
    this.#ids ??= new Map(this.vertices.map((each, id) => [each, id]));
    return this.#ids.get(vertex);
  }

  /** Takes the order from the vertices. */
  load(): void {
    const { vertices, row, position } = this;
    this.meter.spend(20 * (this.lastRank - this.firstRank) + 10 * vertices.length);
    for (let id = 0; id < vertices.length; id++) {
      position[id] = vertices[id].order;
      row[this.firstSlot(vertices[id].rank) + position[id]] = id;
    }
  }

  /** Gives the order to the vertices and their layers. */
  store(): void {
    const { vertices, position } = this;
    this.meter.spend(5 * vertices.length);
    for (let id = 0; id < vertices.length; id++) {
      const vertex = vertices[id];
      vertex.order = position[id];
      this.#graph.layer(vertex.rank)[vertex.order] = vertex;
    }
  }

  /** Brings `position` up to date after slots of one rank were written directly. */
  renumber(rank: number, start: number, end: number): void {
    const base = this.firstSlot(rank);
    for (let slot = start; slot < end; slot++) this.position[this.row[slot]] = slot - base;
  }

  swap(left: number, right: number): void {
    const { row, position } = this;
    const first = row[left];
    const second = row[right];
    row[left] = second;
    row[right] = first;
    position[first] += right - left;
    position[second] -= right - left;
  }

  #neighbors(upward: boolean): Neighbors {
    const { vertices } = this;
    const borderRank = upward ? this.firstRank : this.lastRank;
    const lists = vertices.map(({ rank, incoming, outgoing }) =>
      rank === borderRank ? NO_LINKS : upward ? incoming : outgoing
    );
    const start = new Int32Array(lists.length + 1);
    for (let id = 0; id < lists.length; id++) start[id + 1] = start[id] + lists[id].length;

    const count = start[lists.length];
    this.meter.spend(15 * lists.length);
    const far = new Int32Array(count);
    const penalty = new Int16Array(count);
    const farPortOrder = new Uint8Array(count);
    const farPortX = new Float64Array(count);
    const nearPortX = new Float64Array(count);
    const fansOut = new Uint8Array(lists.length);
    const sole = new Int32Array(lists.length).fill(-1);
    for (let id = 0; id < lists.length; id++) {
      const links = lists[id];
      for (let i = 0, entry = start[id]; i < links.length; i++, entry++) {
        const link = links[i];
        const other = upward ? link.tail : link.head;
        const farPort = upward ? link.tailPort : link.headPort;
        far[entry] = this.firstSlot(other.rank) + other.order;
        penalty[entry] = link.penalty;
        farPortOrder[entry] = farPort.order;
        farPortX[entry] = farPort.offset.x;
        nearPortX[entry] = (upward ? link.headPort : link.tailPort).offset.x;
        if (nearPortX[entry] !== nearPortX[start[id]]) fansOut[id] = 1;
        if (links.length === 1 && link.penalty === 1 && !farPort.offset.x) sole[id] = far[entry];
      }
    }
    return { start, far, penalty, farPortOrder, farPortX, nearPortX, fansOut, sole };
  }
}

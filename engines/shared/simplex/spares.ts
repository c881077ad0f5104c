import type { Network } from "./network.ts";

const IN_TREE = -1;

/** The edges that are not in the spanning tree, side by side so that they are quick to scan. */
export class Spares {
  /** By place, in no order. */
  readonly edge: Int32Array;
  readonly tail: Int32Array;
  readonly head: Int32Array;
  readonly length: Int32Array;
  /** By edge, for those that are spare. */
  readonly #placeOf: Int32Array;
  readonly #network: Network;

  constructor(network: Network, treeEdges: Int32Array) {
    const edgeCount = network.tail.length;
    this.#network = network;
    this.edge = new Int32Array(edgeCount - treeEdges.length);
    this.tail = new Int32Array(this.edge.length);
    this.head = new Int32Array(this.edge.length);
    this.length = new Int32Array(this.edge.length);
    this.#placeOf = new Int32Array(edgeCount);
    for (let slot = 0; slot < treeEdges.length; slot++) this.#placeOf[treeEdges[slot]] = IN_TREE;
    for (let edge = 0, place = 0; edge < edgeCount; edge++) {
      if (this.#placeOf[edge] !== IN_TREE) this.#put(place++, edge);
    }
  }

  replace(old: number, edge: number): void {
    this.#put(this.#placeOf[old], edge);
  }

  #put(place: number, edge: number): void {
    this.#placeOf[edge] = place;
    this.edge[place] = edge;
    this.tail[place] = this.#network.tail[edge];
    this.head[place] = this.#network.head[edge];
    this.length[place] = this.#network.length[edge];
  }
}

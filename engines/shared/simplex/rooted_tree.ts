/** A spanning tree of a network, rooted at node 0, in which one edge can replace another. */

import type { Incidence, Network } from "./network.ts";

export const ROOT = 0;
export const NONE = -1;

/**
 * Each node's tree edges in one direction. Removal swaps in the last edge, as in Graphviz, since
 * the order breaks ties.
 */
class TreeLists {
  readonly count: Int32Array;
  /** By edge: its place in `edges`, where a node's list starts at its incidence's `start`. */
  readonly placeOf: Int32Array;
  readonly edges: Int32Array;
  readonly #start: Int32Array;

  constructor({ start, edge }: Incidence) {
    this.#start = start;
    this.count = new Int32Array(start.length - 1);
    this.placeOf = new Int32Array(edge.length);
    this.edges = new Int32Array(edge.length);
  }

  add(node: number, edge: number): void {
    const place = this.#start[node] + this.count[node]++;
    this.edges[place] = edge;
    this.placeOf[edge] = place;
  }

  remove(node: number, edge: number): void {
    const last = this.edges[this.#start[node] + --this.count[node]];
    this.edges[this.placeOf[edge]] = last;
    this.placeOf[last] = this.placeOf[edge];
  }
}

export class RootedTree {
  /** By slot: the tree edge. An entering edge takes the slot of the one that leaves. */
  readonly edgeAt: Int32Array;
  /** By node. The root's parent is `NONE`. */
  readonly parent: Int32Array;
  readonly parentSlot: Int32Array;
  /** By node: 1 if the edge to its parent points up the tree, and -1 if it points down. */
  readonly upward: Int8Array;
  /** By node: how many nodes its subtree has. */
  readonly size: Int32Array;
  /** By node: its neighbours in a preorder that closes into a ring, and its subtree's last node. */
  readonly previous: Int32Array;
  readonly next: Int32Array;
  readonly last: Int32Array;
  readonly outgoing: TreeLists;
  readonly incoming: TreeLists;
  readonly #network: Network;

  constructor(network: Network, edges: readonly number[]) {
    const { nodeCount, tail, head } = network;
    this.#network = network;
    this.edgeAt = new Int32Array(edges);
    this.parent = new Int32Array(nodeCount).fill(NONE);
    this.parentSlot = new Int32Array(nodeCount);
    this.upward = new Int8Array(nodeCount);
    this.size = new Int32Array(nodeCount).fill(1);
    this.next = new Int32Array(nodeCount).map((_, node) => node);
    this.last = this.next.slice();
    this.previous = this.next.slice();
    this.outgoing = new TreeLists(network.outgoing);
    this.incoming = new TreeLists(network.incoming);

    const slotOf = new Int32Array(tail.length);
    for (let slot = 0; slot < edges.length; slot++) {
      slotOf[edges[slot]] = slot;
      this.outgoing.add(tail[edges[slot]], edges[slot]);
      this.incoming.add(head[edges[slot]], edges[slot]);
    }
    const order = this.#search((child, node, edge) => this.#setParent(child, node, slotOf[edge]));
    for (let i = nodeCount - 1; i > 0; i--) {
      const node = order[i];
      const parent = this.parent[node];
      this.size[parent] += this.size[node];
      if (this.last[parent] === parent) this.last[parent] = this.last[node];
      this.#spliceAfter(parent, node);
    }
  }

  /** The end of a tree edge that is further from the root. */
  lowerEnd(slot: number): number {
    const tail = this.#network.tail[this.edgeAt[slot]];
    const head = this.#network.head[this.edgeAt[slot]];
    return this.parent[tail] === head ? tail : head;
  }

  degree(node: number): number {
    return this.outgoing.count[node] + this.incoming.count[node];
  }

  /** By node: one more than the number of nodes that a depth-first search finishes before it. */
  lowNumbers(): Int32Array {
    const low = new Int32Array(this.parent.length);
    const finishedBelow = new Int32Array(this.parent.length);
    low[ROOT] = 1;
    this.#search((child, node) => {
      low[child] = low[node] + finishedBelow[node];
      finishedBelow[node] += this.size[child];
    });
    return low;
  }

  /**
   * Detaches the subtree under the edge in `slot`, and attaches it to `outer` by `edge`, whose end
   * in the subtree is `inner`. `top` is the lowest common ancestor of those two.
   */
  exchange(slot: number, edge: number, inner: number, outer: number, top: number): void {
    const { parent, parentSlot, size } = this;
    const { tail, head } = this.#network;
    const lower = this.lowerEnd(slot);
    const moved = size[lower];
    for (let node = parent[lower]; node !== top; node = parent[node]) size[node] -= moved;
    for (let node = outer; node !== top; node = parent[node]) size[node] += moved;

    const leaving = this.edgeAt[slot];
    this.outgoing.remove(tail[leaving], leaving);
    this.incoming.remove(head[leaving], leaving);
    this.outgoing.add(tail[edge], edge);
    this.incoming.add(head[edge], edge);
    this.edgeAt[slot] = edge;

    // The path from `lower` down to `inner` is reversed, by making each node the subtree's root.
    const path: number[] = [];
    for (let node = inner; node !== lower; node = parent[node]) path.push(node);
    this.#unlink(lower);
    for (let root = lower, i = path.length - 1; i >= 0; root = path[i--]) {
      const child = path[i];
      this.#unlink(child);
      this.#link(root, child, parentSlot[child]);
      size[root] -= size[child];
      size[child] = moved;
    }
    this.#link(inner, outer, slot);
  }

  /** Visits each node's children, along outgoing edges first, and lists the nodes parents first. */
  #search(visit: (child: number, node: number, edge: number) => void): Int32Array {
    const { nodeCount, tail, head, outgoing, incoming } = this.#network;
    const order = new Int32Array(nodeCount);
    let count = 1;
    const scan = (node: number, start: number, lists: TreeLists, far: Int32Array): void => {
      for (let place = start; place < start + lists.count[node]; place++) {
        const child = far[lists.edges[place]];
        if (child === this.parent[node]) continue;
        visit(child, node, lists.edges[place]);
        order[count++] = child;
      }
    };
    for (let i = 0; i < count; i++) {
      scan(order[i], outgoing.start[order[i]], this.outgoing, head);
      scan(order[i], incoming.start[order[i]], this.incoming, tail);
    }
    return order;
  }

  #setParent(node: number, parent: number, slot: number): void {
    this.parent[node] = parent;
    this.parentSlot[node] = slot;
    this.upward[node] = this.#network.tail[this.edgeAt[slot]] === node ? 1 : -1;
  }

  /** Makes a detached subtree the first child of `parent`. */
  #link(node: number, parent: number, slot: number): void {
    this.#setParent(node, parent, slot);
    this.#replaceLast(parent, parent, this.last[node]);
    this.#spliceAfter(parent, node);
  }

  #unlink(node: number): void {
    const before = this.previous[node];
    this.#replaceLast(this.parent[node], this.last[node], before);
    this.#join(before, this.next[this.last[node]]);
    this.#join(this.last[node], node);
    this.parent[node] = NONE;
  }

  #replaceLast(from: number, old: number, by: number): void {
    const { parent, last } = this;
    for (let node = from; node !== NONE && last[node] === old; node = parent[node]) last[node] = by;
  }

  #spliceAfter(before: number, subtree: number): void {
    this.#join(this.last[subtree], this.next[before]);
    this.#join(before, subtree);
  }

  #join(before: number, after: number): void {
    this.next[before] = after;
    this.previous[after] = before;
  }
}

/** The first spanning tree of network simplex: one whose edges all have no slack. */

import { type Incidence, type Network, slackOf } from "./network.ts";

const NONE = -1;

/**
 * Finds the largest subtrees that are tight already, then repeatedly shifts the smallest one until
 * an edge to another becomes tight. Changes `rank` as it goes, even if it then fails.
 *
 * @returns The tree's edges in the order found, or nothing if the network is not connected.
 */
export function findTightTree(network: Network, rank: Int32Array): number[] | undefined {
  const forest = new Forest(network, rank);
  const heap = new SubtreeHeap(forest.growSubtrees());
  while (heap.size > 1) {
    const smallest = heap.pop();
    const edge = forest.tightestEdgeFrom(smallest);
    if (edge === NONE) return undefined;
    heap.grew(forest.attach(smallest, edge));
  }
  return forest.edges;
}

interface Subtree {
  /** Where searches start. It is also the head of the list of members. */
  readonly root: number;
  size: number;
  heapIndex: number;
}

class Forest {
  readonly edges: number[] = [];
  readonly #network: Network;
  readonly #rank: Int32Array;
  readonly #inTree: Uint8Array;
  /** By node: the root of its subtree, and the next member of that subtree. */
  readonly #rootOf: Int32Array;
  readonly #nextMember: Int32Array;
  readonly #subtrees = new Map<number, Subtree>();
  /** A depth-first search's path, with how many entries of each node it has passed. */
  readonly #path: Int32Array;
  readonly #passed: Int32Array;

  constructor(network: Network, rank: Int32Array) {
    this.#network = network;
    this.#rank = rank;
    this.#inTree = new Uint8Array(network.tail.length);
    this.#rootOf = new Int32Array(network.nodeCount).fill(NONE);
    this.#nextMember = new Int32Array(network.nodeCount).fill(NONE);
    this.#path = new Int32Array(network.nodeCount);
    this.#passed = new Int32Array(network.nodeCount);
  }

  growSubtrees(): Subtree[] {
    for (let node = 0; node < this.#network.nodeCount; node++) {
      if (this.#rootOf[node] === NONE) this.#subtrees.set(node, this.#grow(node));
    }
    return [...this.#subtrees.values()];
  }

  /** Depth first along tight edges, incoming ones before outgoing. */
  #grow(root: number): Subtree {
    const { incoming, outgoing } = this.#network;
    const subtree = { root, size: 1, heapIndex: NONE };
    this.#rootOf[root] = root;
    for (let depth = this.#enter(root, 0); depth >= 0;) {
      const edge = this.#nextEdge(depth, incoming, outgoing);
      if (edge === NONE) {
        depth--;
        continue;
      }
      const other = this.#otherEnd(edge, this.#path[depth]);
      if (this.#rootOf[other] !== NONE || slackOf(this.#network, this.#rank, edge) !== 0) continue;
      this.#addEdge(edge);
      this.#addMember(subtree, other);
      depth = this.#enter(other, depth + 1);
    }
    return subtree;
  }

  /** The first edge of least slack to another subtree: depth first, outgoing before incoming. */
  tightestEdgeFrom({ root }: Subtree): number {
    const { incoming, outgoing } = this.#network;
    let best = NONE;
    let leastSlack = Infinity;
    for (let depth = this.#enter(root, 0); depth >= 0 && leastSlack > 0;) {
      const edge = this.#nextEdge(depth, outgoing, incoming);
      if (edge === NONE) {
        depth--;
        continue;
      }
      const other = this.#otherEnd(edge, this.#path[depth]);
      if (this.#inTree[edge]) {
        if (depth === 0 || other !== this.#path[depth - 1]) depth = this.#enter(other, depth + 1);
      } else if (this.#rootOf[other] !== root) {
        const slack = slackOf(this.#network, this.#rank, edge);
        if (slack >= leastSlack) continue;
        best = edge;
        leastSlack = slack;
      }
    }
    return best;
  }

  /** Shifts a subtree until `edge` is tight, and makes it part of the one at the other end. */
  attach({ root }: Subtree, edge: number): Subtree {
    const { tail, head } = this.#network;
    const hasTail = this.#rootOf[tail[edge]] === root;
    const host = this.#subtrees.get(this.#rootOf[hasTail ? head[edge] : tail[edge]])!;
    const shift = slackOf(this.#network, this.#rank, edge) * (hasTail ? 1 : -1);
    for (let node = root; node !== NONE;) {
      const next = this.#nextMember[node];
      this.#rank[node] += shift;
      this.#addMember(host, node);
      node = next;
    }
    this.#addEdge(edge);
    return host;
  }

  #enter(node: number, depth: number): number {
    this.#path[depth] = node;
    this.#passed[depth] = 0;
    return depth;
  }

  /** The next edge of the node at `depth` on the path: those in `first`, then those in `second`. */
  #nextEdge(depth: number, first: Incidence, second: Incidence): number {
    const node = this.#path[depth];
    const entry = first.start[node] + this.#passed[depth]++;
    if (entry < first.start[node + 1]) return first.edge[entry];
    const later = second.start[node] + entry - first.start[node + 1];
    return later < second.start[node + 1] ? second.edge[later] : NONE;
  }

  #otherEnd(edge: number, node: number): number {
    return this.#network.tail[edge] + this.#network.head[edge] - node;
  }

  #addEdge(edge: number): void {
    this.#inTree[edge] = 1;
    this.edges.push(edge);
  }

  #addMember(subtree: Subtree, node: number): void {
    this.#rootOf[node] = subtree.root;
    this.#nextMember[node] = this.#nextMember[subtree.root];
    this.#nextMember[subtree.root] = node;
    subtree.size++;
  }
}

/** A binary heap by size. Its shape breaks ties between subtrees, so no other queue would do. */
class SubtreeHeap {
  readonly #items: Subtree[];

  constructor(items: Subtree[]) {
    this.#items = items;
    items.forEach((item, index) => item.heapIndex = index);
    for (let index = (items.length >> 1) - 1; index >= 0; index--) this.#sink(items[index], index);
  }

  get size(): number {
    return this.#items.length;
  }

  /** Takes the smallest of at least two. */
  pop(): Subtree {
    const smallest = this.#items[0];
    this.#sink(this.#items.pop()!, 0);
    return smallest;
  }

  grew(subtree: Subtree): void {
    this.#sink(subtree, subtree.heapIndex);
  }

  #sink(item: Subtree, from: number): void {
    const items = this.#items;
    let index = from;
    for (let child = 2 * index + 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && items[child + 1].size < items[child].size) child++;
      if (items[child].size >= item.size) break;
      items[index] = items[child];
      items[index].heapIndex = index;
      index = child;
    }
    items[index] = item;
    item.heapIndex = index;
  }
}

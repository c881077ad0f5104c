/** Finds the entering edge for a pivot, and shifts the ranks on one side of the leaving edge. */

import type { Network } from "./network.ts";
import { NONE, ROOT, type RootedTree } from "./rooted_tree.ts";

/**
 * The two sides into which one tree edge divides the nodes, and the edge that could replace it.
 *
 * Graphviz always searches the side away from the root, depth first. This looks only at the
 * smaller side, and breaks ties by working out which edge that search would have met first.
 */
export class Cut {
  /** The root of the side that does not hold the tree's root. */
  lower = NONE;
  readonly #network: Network;
  readonly #tree: RootedTree;
  readonly #rank: Int32Array;
  /** The smaller side's nodes. They, and only they, have the current `#stamp` in `#sideStamp`. */
  readonly #side: Int32Array;
  readonly #sideStamp: Int32Array;
  #sideSize = 0;
  #sideIsLower = true;
  #stamp = 0;
  readonly #ties: Int32Array;
  /** By node, for breaking ties: the best edge at or below it, its priority, and their stamp. */
  readonly #choice: Int32Array;
  readonly #priority: Int32Array;
  readonly #choiceStamp: Int32Array;
  /** A pending shift of every rank. With it, the smaller side can move instead of the larger. */
  #offset = 0;

  constructor(network: Network, tree: RootedTree, rank: Int32Array) {
    this.#network = network;
    this.#tree = tree;
    this.#rank = rank;
    this.#side = new Int32Array(network.nodeCount);
    this.#sideStamp = new Int32Array(network.nodeCount);
    this.#ties = new Int32Array(network.tail.length);
    this.#choice = new Int32Array(network.nodeCount);
    this.#priority = new Int32Array(network.nodeCount);
    this.#choiceStamp = new Int32Array(network.nodeCount);
  }

  /** Cuts at a tree edge. Returns the tightest edge that crosses the other way, or `NONE`. */
  open(slot: number): number {
    const tree = this.#tree;
    const side = this.#side;
    const sideStamp = this.#sideStamp;
    const stamp = ++this.#stamp;
    const lower = this.lower = tree.lowerEnd(slot);
    this.#sideIsLower = 2 * tree.size[lower] <= side.length;
    const size = this.#sideSize = tree.collect(this.#sideIsLower ? lower : ROOT, lower, side);
    for (let i = 0; i < size; i++) sideStamp[side[i]] = stamp;

    const leavesLower = tree.upward[lower] < 0;
    const tied = this.#findTightest(leavesLower === this.#sideIsLower);
    return tied === 0 ? NONE : tied === 1 ? this.#ties[0] : this.#breakTie(tied, leavesLower);
  }

  /** About how many steps the last cut took. */
  get effort(): number {
    return 100 + 5 * this.#sideSize;
  }

  shiftLowerSide(by: number): void {
    const rank = this.#rank;
    const side = this.#side;
    const step = this.#sideIsLower ? by : -by;
    for (let i = this.#sideSize - 1; i >= 0; i--) rank[side[i]] += step;
    if (!this.#sideIsLower) this.#offset += by;
  }

  shiftEverything(by: number): void {
    this.#offset += by;
  }

  /** Adds the pending shift to every rank. Until then, only differences of rank are right. */
  settle(): void {
    const rank = this.#rank;
    for (let node = 0; node < rank.length; node++) rank[node] += this.#offset;
    this.#offset = 0;
  }

  /** Lists the edges of least slack that leave or enter the smaller side, and counts them. */
  #findTightest(leaving: boolean): number {
    const { start, edge, far } = leaving ? this.#network.outgoing : this.#network.incoming;
    const { length } = this.#network;
    const sign = leaving ? 1 : -1;
    const rank = this.#rank;
    const side = this.#side;
    const sideStamp = this.#sideStamp;
    const stamp = this.#stamp;
    const ties = this.#ties;
    let leastSlack = 0x7fffffff;
    let tied = 0;
    for (let i = this.#sideSize - 1; i >= 0; i--) {
      const node = side[i];
      for (let entry = start[node], end = start[node + 1]; entry < end; entry++) {
        const other = far[entry];
        if (sideStamp[other] === stamp) continue;
        const slack = (Math.imul(sign, rank[other] - rank[node]) - length[edge[entry]]) | 0;
        if (slack > leastSlack) continue;
        if (slack < leastSlack) tied = 0;
        leastSlack = slack;
        ties[tied++] = edge[entry];
      }
    }
    return tied;
  }

  /**
   * Finds the tied edge that Graphviz's search meets first. At each node that search tries the
   * node's own edges first to last, then the children across tree edges of the opposite direction
   * last to first, then the other children last to first. So each tied edge marks its path up to
   * the lower side's root, every node keeps its highest-priority branch, and the winner is found by
   * following those branches down.
   */
  #breakTie(tied: number, leavesLower: boolean): number {
    const network = this.#network;
    const { parent, parentSlot, upward, edgeAt, incoming, outgoing } = this.#tree;
    const { entryOf } = leavesLower ? network.outgoing : network.incoming;
    const { placeOf } = leavesLower ? incoming : outgoing;
    const innerEnd = leavesLower ? network.tail : network.head;
    const opposite = leavesLower ? 1 : -1;
    const edgeCount = innerEnd.length;
    const choice = this.#choice;
    const priorities = this.#priority;
    const choiceStamp = this.#choiceStamp;
    const stamp = this.#stamp;

    // A choice is either a child node, or `~edge` for one of the node's own edges.
    for (let i = 0; i < tied; i++) {
      const edge = this.#ties[i];
      let offer = ~edge;
      let priority = 3 * edgeCount - entryOf[edge];
      for (let node = innerEnd[edge];; node = parent[node]) {
        const reached = choiceStamp[node] === stamp;
        if (!reached || priority > priorities[node]) {
          choiceStamp[node] = stamp;
          choice[node] = offer;
          priorities[node] = priority;
        }
        if (reached || node === this.lower) break;
        const treeEdge = edgeAt[parentSlot[node]];
        offer = node;
        priority = upward[node] === opposite ? edgeCount + placeOf[treeEdge] : entryOf[treeEdge];
      }
    }
    let chosen = this.lower;
    while (chosen >= 0) chosen = choice[chosen];
    return ~chosen;
  }
}

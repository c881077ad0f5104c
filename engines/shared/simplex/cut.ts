/** Finds the entering edge for a pivot, and shifts the ranks on one side of the leaving edge. */

import { type Network, slackOf } from "./network.ts";
import { NONE, type RootedTree } from "./rooted_tree.ts";
import { Spares } from "./spares.ts";

/** How many spare edges can be tested in the time that it takes to look around one node. */
const EDGES_PER_NODE = 8;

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
  /** The smaller side's nodes, and by node, 1 if it is among them. */
  readonly #side: Int32Array;
  readonly #onSide: Uint8Array;
  #sideSize = 0;
  #sideIsLower = true;
  readonly #spares: Spares;
  /** The first `#tied` of these cross the cut with the least slack that has been seen. */
  readonly #ties: Int32Array;
  #tied = 0;
  #leastSlack = 0;
  /** By node, for breaking ties: the best edge at or below it, its priority, and their stamp. */
  readonly #choice: Int32Array;
  readonly #priority: Int32Array;
  readonly #choiceStamp: Int32Array;
  #stamp = 0;
  /** A pending shift of every rank. With it, the smaller side can move instead of the larger. */
  #offset = 0;

  constructor(network: Network, tree: RootedTree, rank: Int32Array) {
    this.#network = network;
    this.#tree = tree;
    this.#rank = rank;
    this.#side = new Int32Array(network.nodeCount);
    this.#onSide = new Uint8Array(network.nodeCount);
    this.#spares = new Spares(network, tree.edgeAt);
    this.#ties = new Int32Array(this.#spares.edge.length);
    this.#choice = new Int32Array(network.nodeCount);
    this.#priority = new Int32Array(network.nodeCount);
    this.#choiceStamp = new Int32Array(network.nodeCount);
  }

  /** Cuts at a tree edge. */
  open(slot: number): void {
    const { previous, next, last, size } = this.#tree;
    const side = this.#side;
    const onSide = this.#onSide;
    if (this.#sideSize > onSide.length >> 5) onSide.fill(0);
    else for (let i = this.#sideSize - 1; i >= 0; i--) onSide[side[i]] = 0;
    const lower = this.lower = this.#tree.lowerEnd(slot);
    const isLower = this.#sideIsLower = 2 * size[lower] <= side.length;
    this.#sideSize = isLower ? size[lower] : side.length - size[lower];
    // Each step waits for the one before, so two walks from both ends take the time of one.
    let front = isLower ? lower : next[last[lower]];
    let back = isLower ? last[lower] : previous[lower];
    for (let low = 0, high = this.#sideSize - 1; low <= high; low++, high--) {
      onSide[side[low] = front] = 1;
      onSide[side[high] = back] = 1;
      front = next[front];
      back = previous[back];
    }
  }

  /** The tightest edge that crosses the other way. There is one if the cut value is negative. */
  enteringEdge(): number {
    this.#findTightest(-Infinity);
    return this.#tied === 1 ? this.#ties[0] : this.#breakTie();
  }

  /** How far the sides can part before an edge is tight, or 0 if none ever is. */
  room(): number {
    this.#findTightest(0);
    return this.#tied === 0 ? 0 : this.#leastSlack;
  }

  /** Notes that one edge takes another's place in the tree. */
  exchange(leaving: number, entering: number): void {
    this.#spares.replace(entering, leaving);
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

  /** Lists the tightest edges that cross the other way. It may stop at one that is tight `enough`. */
  #findTightest(enough: number): void {
    const leavesSide = this.#tree.upward[this.lower] < 0 === this.#sideIsLower;
    this.#tied = 0;
    this.#leastSlack = 0x7fffffff;
    if (EDGES_PER_NODE * this.#sideSize > this.#ties.length) this.#scanSpares(leavesSide);
    else this.#scanSide(leavesSide, enough);
  }

  #scanSide(leavesSide: boolean, enough: number): void {
    const { start, edge, far } = leavesSide ? this.#network.outgoing : this.#network.incoming;
    const side = this.#side;
    const onSide = this.#onSide;
    for (let i = this.#sideSize - 1; i >= 0 && this.#leastSlack > enough; i--) {
      const node = side[i];
      for (let entry = start[node], end = start[node + 1]; entry < end; entry++) {
        if (onSide[far[entry]]) continue;
        this.#consider(edge[entry], slackOf(this.#network, this.#rank, edge[entry]) | 0);
      }
    }
  }

  #scanSpares(leavesSide: boolean): void {
    const { edge, tail, head, length } = this.#spares;
    const onSide = this.#onSide;
    const rank = this.#rank;
    const crossing = leavesSide ? 1 : -1;
    for (let i = 0; i < edge.length; i++) {
      const from = tail[i], to = head[i];
      if (onSide[from] - onSide[to] !== crossing) continue;
      const slack = (rank[to] - rank[from] - length[i]) | 0;
      if (slack <= this.#leastSlack) this.#consider(edge[i], slack);
    }
  }

  #consider(edge: number, slack: number): void {
    if (slack > this.#leastSlack) return;
    if (slack < this.#leastSlack) this.#tied = 0;
    this.#leastSlack = slack;
    this.#ties[this.#tied++] = edge;
  }

  /**
   * Finds the tied edge that Graphviz's search meets first. At each node that search tries the
   * node's own edges first to last, then the children across tree edges of the opposite direction
   * last to first, then the other children last to first. So each tied edge marks its path up to
   * the lower side's root, every node keeps its highest-priority branch, and the winner is found by
   * following those branches down.
   */
  #breakTie(): number {
    if (this.#tied === 0) return NONE;
    const leavesLower = this.#tree.upward[this.lower] < 0;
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
    const stamp = ++this.#stamp;

    // A choice is either a child node, or `~edge` for one of the node's own edges.
    for (let i = 0; i < this.#tied; i++) {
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

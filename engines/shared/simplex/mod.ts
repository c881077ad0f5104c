/**
 * Network simplex: integer ranks that keep every edge at least its length, and minimize the
 * weighted sum of lengths. Gansner, Koutsofios, North and Vo, "A Technique for Drawing Directed
 * Graphs" (1993), section 2.3. Makes the same pivots as Graphviz's `rank2`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { Cut } from "./cut.ts";
import { CutValues } from "./cut_values.ts";
import { makeFeasible } from "./initial_ranks.ts";
import { type Network, slackOf } from "./network.ts";
import { NONE, ROOT, RootedTree } from "./rooted_tree.ts";
import { findTightTree } from "./tight_tree.ts";

export { createNetwork } from "./network.ts";

export interface Effort {
  /** The most pivots to make. */
  readonly pivots: number;
  /** How many improving edges to compare before each pivot. */
  readonly searchSize: number;
  readonly meter?: Meter;
}

export class Simplex {
  readonly #network: Network;
  readonly #rank: Int32Array;
  readonly #tree: RootedTree;
  readonly #cutValues: CutValues;
  readonly #cut: Cut;

  /**
   * Makes `rank` feasible, starting from its values if they already are. The solver goes on
   * writing to it. Returns nothing if the network is not connected.
   */
  static start(network: Network, rank: Int32Array): Simplex | undefined {
    makeFeasible(network, rank);
    const edges = findTightTree(network, rank);
    return edges && new Simplex(network, rank, new RootedTree(network, edges));
  }

  private constructor(network: Network, rank: Int32Array, tree: RootedTree) {
    this.#network = network;
    this.#rank = rank;
    this.#tree = tree;
    this.#cutValues = initialCutValues(network, tree);
    this.#cut = new Cut(network, tree, rank);
  }

  optimize({ pivots, searchSize, meter }: Effort): void {
    for (let done = 0; done < pivots; done++) {
      const slot = this.#cutValues.pickLeaving(searchSize);
      if (slot === NONE) break;
      this.#pivot(slot);
      meter?.spend(this.#cut.effort);
    }
    this.#cut.settle();
  }

  /** Centres each subtree that can move at no cost within its slack. Graphviz's `LR_balance`. */
  centerFreeParts(meter?: Meter): void {
    const cut = this.#cut;
    for (let slot = 0; slot < this.#tree.edgeAt.length; slot++) {
      if (this.#cutValues.get(slot) !== 0) continue;
      cut.open(slot);
      const half = cut.room() >> 1;
      meter?.spend(cut.effort);
      if (half > 0) cut.shiftLowerSide(-this.#tree.upward[cut.lower] * half);
    }
    cut.settle();
  }

  /** The paper's `low` number of each node in the final tree. */
  lowNumbers(): Int32Array {
    return this.#tree.lowNumbers();
  }

  #pivot(slot: number): void {
    const tree = this.#tree;
    this.#cut.open(slot);
    const entering = this.#cut.enteringEdge();
    const tail = this.#network.tail[entering];
    const head = this.#network.head[entering];
    const entersLower = tree.upward[this.#cut.lower] > 0;
    this.#tighten(entering);

    const value = this.#cutValues.get(slot);
    const top = this.#addAroundCycle(tail, head, value);
    this.#cutValues.set(slot, -value);
    this.#cut.exchange(tree.edgeAt[slot], entering);
    tree.exchange(slot, entering, entersLower ? head : tail, entersLower ? tail : head, top);
  }

  #tighten(entering: number): void {
    const tree = this.#tree;
    const { lower } = this.#cut;
    const slack = slackOf(this.#network, this.#rank, entering);
    if (slack === 0) return;
    const lowerIsTail = tree.upward[lower] > 0;
    // An accident of Graphviz: it prefers to move a leaf end of the leaving edge, the tail first.
    // If that leaf is the root, the whole tree moves with it and the entering edge keeps its slack,
    // which changes the final coordinates.
    const movesRoot = tree.parent[lower] === ROOT && tree.degree(ROOT) === 1 &&
      !(lowerIsTail && tree.degree(lower) === 1);
    if (movesRoot) this.#cut.shiftEverything(lowerIsTail ? slack : -slack);
    else this.#cut.shiftLowerSide(lowerIsTail ? -slack : slack);
  }

  /** Updates the cut values on the tree path between two nodes, and returns its highest node. */
  #addAroundCycle(tail: number, head: number, value: number): number {
    const { parent, parentSlot, upward, size } = this.#tree;
    const cutValues = this.#cutValues;
    while (tail !== head) {
      // An ancestor has the larger subtree, so the node with the smaller one can always climb.
      const fromTail = size[tail] < size[head];
      const node = fromTail ? tail : head;
      const slot = parentSlot[node];
      cutValues.set(slot, cutValues.get(slot) + upward[node] * (fromTail ? value : -value));
      if (fromTail) tail = parent[node];
      else head = parent[node];
    }
    return tail;
  }
}

/** An edge's cut value is the net weight that leaves its tail's side, summed node by node. */
function initialCutValues(network: Network, tree: RootedTree): CutValues {
  const { nodeCount, tail, head, weight } = network;
  const outflow = new Float64Array(nodeCount);
  for (let edge = 0; edge < tail.length; edge++) {
    outflow[tail[edge]] += weight[edge];
    outflow[head[edge]] -= weight[edge];
  }
  const cutValues = new CutValues(nodeCount - 1);
  for (let node = tree.last[ROOT]; node !== ROOT; node = tree.previous[node]) {
    cutValues.set(tree.parentSlot[node], tree.upward[node] * outflow[node]);
    outflow[tree.parent[node]] += outflow[node];
  }
  return cutValues;
}

import type { RankSetKind } from "./ranking.ts";

const NO_PARENT = -1;

/**
 * Nodes that are ranked as one, by index: a union-find forest with a role for each member.
 *
 * Members are released one at a time while others still point at them, so the shape of the forest
 * shows in the result. The rules for linking and for shortening paths are therefore Graphviz's.
 */
export class RankSets {
  readonly role: (RankSetKind | "cluster" | undefined)[];
  readonly #parent: Int32Array;

  constructor(size: number) {
    this.role = new Array(size).fill(undefined);
    this.#parent = new Int32Array(size).fill(NO_PARENT);
  }

  leaderOf(member: number): number {
    const parent = this.#parent;
    let node = member;
    while (parent[node] !== NO_PARENT && parent[node] !== node) {
      if (parent[parent[node]] !== NO_PARENT) parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  /** Joins two sets under the leader of the first, and returns it. */
  unite(first: number, second: number): number {
    if (first === second) return first;
    const leader = this.leaderOf(first);
    const other = this.leaderOf(second);
    this.#parent[leader] = this.#parent[other] = leader;
    return leader;
  }

  /**
   * Makes a node follow a cluster's leader. If that already follows the node, they form a loop, and
   * whichever is looked up first comes to lead.
   */
  enrol(member: number, leader: number): void {
    this.#parent[member] = leader;
    this.role[member] = "cluster";
  }

  release(member: number): void {
    this.#parent[member] = NO_PARENT;
    this.role[member] = undefined;
  }
}

import type { RankSetKind } from "../settings.ts";

const NO_PARENT = -1;

/**
 * Nodes that are ranked as one, by index: a union-find forest with a role for each member.
 *
 * A member can be released while others still point at it, and these then stay with it. So the
 * result depends on the shape of the forest, and the rules that shape it must be Graphviz's.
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
   * Makes a cluster's leader the parent of a node. If the node is already the leader's parent, the
   * two form a cycle, which `leaderOf` breaks in favour of whichever it is asked about first.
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

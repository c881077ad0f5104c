import type { Accidents, FlatKeys } from "../accidents.ts";
import type { Cluster, Vertex } from "../graph.ts";

/** For one rank, by flat key: the keys of the vertices that must stay to the right. */
export type Precedence = (Set<number> | undefined)[];

const BY_ID: FlatKeys = { of: ({ id }) => id, renumber: () => {} };

/** What the searches in one graph's components and clusters share. */
export class Memory {
  /** By rank: the crossings between it and the next, if they are known. */
  readonly crossings: (number | undefined)[];
  readonly flatKeys: FlatKeys;
  /** By vertex id: the value that it was last sorted by. Its flat neighbours are sorted by it. */
  readonly #medians: number[] = [];
  readonly #precedence = new Map<Cluster, Map<number, Precedence>>();

  constructor(rankCount: number, readonly accidents: Accidents) {
    this.crossings = new Array(rankCount).fill(undefined);
    this.flatKeys = accidents.flatKeys?.() ?? BY_ID;
  }

  /** For when the order on these ranks may have changed. */
  forgetCrossings(firstRank: number, lastRank: number): void {
    const first = this.accidents.keepsStaleCounts ? firstRank : firstRank - 1;
    for (let rank = Math.max(first, 0); rank <= lastRank; rank++) this.crossings[rank] = undefined;
  }

  median({ id }: Vertex): number {
    return this.#medians[id] ?? 0;
  }

  setMedian({ id }: Vertex, median: number): void {
    // An array with holes would be slow.
    while (this.#medians.length < id) this.#medians.push(0);
    this.#medians[id] = median;
  }

  /** By rank: what the flat links in a cluster ask of its order. */
  precedence(cluster: Cluster): Map<number, Precedence> {
    const byRank = this.#precedence.get(cluster) ?? new Map();
    this.#precedence.set(cluster, byRank);
    return byRank;
  }
}

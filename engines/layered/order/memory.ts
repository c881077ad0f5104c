import type { Cluster } from "../draft/cluster.ts";
import type { Vertex } from "../draft/vertex.ts";

/** For one rank, by flat index: the indices that must stay to the right. */
export type Precedence = (Set<number> | undefined)[];

/**
 * What one search for a good order leaves behind for the next. Graphviz reuses all of it, stale or
 * not, and each part can change the order that it settles on.
 */
export class Memory {
  /** By rank: crossings between it and the next. Some moves fail to clear the rank above. */
  readonly crossings: (number | undefined)[];
  /** By vertex id: the value that it was last sorted by. */
  readonly #medians: number[] = [];
  /** By vertex id: its place when its rank's precedence was last worked out. */
  readonly #flatIndices: number[];
  /** By rank. The root's outlive a component, and so bind the vertices of later ones. */
  readonly #precedence = new Map<Cluster, Map<number, Precedence>>();

  /** @param low Graphviz keeps flat indices where ranking left these, and starts from them. */
  constructor(rankCount: number, low: Int32Array) {
    this.crossings = new Array(rankCount).fill(undefined);
    this.#flatIndices = Array.from(low);
  }

  forgetCrossings(firstRank: number, lastRank: number): void {
    this.crossings.fill(undefined, Math.max(firstRank, 0), lastRank + 1);
  }

  median({ id }: Vertex): number {
    return this.#medians[id] ?? 0;
  }

  setMedian({ id }: Vertex, median: number): void {
    store(this.#medians, id, median);
  }

  flatIndex({ id }: Vertex): number {
    return this.#flatIndices[id] ?? 0;
  }

  setFlatIndex({ id }: Vertex, index: number): void {
    store(this.#flatIndices, id, index);
  }

  precedence(cluster: Cluster): Map<number, Precedence> {
    const byRank = this.#precedence.get(cluster) ?? new Map();
    this.#precedence.set(cluster, byRank);
    return byRank;
  }
}

/** Grows the array without holes, which would make it slow. */
function store(values: number[], index: number, value: number): void {
  while (values.length < index) values.push(0);
  values[index] = value;
}

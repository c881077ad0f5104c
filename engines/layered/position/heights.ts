import type { Cluster, LayeredGraph } from "../graph.ts";

/** How far a cluster reaches above its first rank's centre line, and below its last's. */
export interface Reach {
  above: number;
  below: number;
}

/** The horizontal strip of a rank. Its reach includes the borders of clusters. */
export interface Band extends Reach {
  /** The centre line. */
  y: number;
  /** Half the height of the tallest vertex. */
  halfHeight: number;
}

/** The vertical measures of a graph's ranks and clusters. All start at zero. */
export class Heights {
  /** From rank -1 to one past the last. */
  readonly #bands: Band[] = [];
  readonly #reaches: Reach[] = [];

  constructor({ root }: LayeredGraph) {
    for (let rank = -1; rank <= root.maxRank + 1; rank++) {
      this.#bands.push({ above: 0, below: 0, y: 0, halfHeight: 0 });
    }
    for (let index = 0; index <= root.index; index++) this.#reaches.push({ above: 0, below: 0 });
  }

  band(rank: number): Band {
    return this.#bands[rank + 1];
  }

  reach({ index }: Cluster): Reach {
    return this.#reaches[index];
  }
}

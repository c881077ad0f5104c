/** The problem that network simplex solves, as flat arrays indexed by node or edge number. */

/** Each edge asks that `rank[head] - rank[tail]` be at least its length, and costs its weight. */
export interface EdgeList {
  readonly tail: ArrayLike<number>;
  readonly head: ArrayLike<number>;
  readonly length: ArrayLike<number>;
  readonly weight: ArrayLike<number>;
}

/** One direction of adjacency. The entries of node `v` run from `start[v]` to `start[v + 1]`. */
export interface Incidence {
  readonly start: Int32Array;
  /** By entry: the edge, and the node at its far end. */
  readonly edge: Int32Array;
  readonly far: Int32Array;
  /** By edge: its entry. */
  readonly entryOf: Int32Array;
}

export interface Network {
  readonly nodeCount: number;
  readonly tail: Int32Array;
  readonly head: Int32Array;
  readonly length: Int32Array;
  readonly weight: ArrayLike<number>;
  readonly outgoing: Incidence;
  readonly incoming: Incidence;
}

/**
 * Numbering decides ties, and so the result. A node lists its edges by number, unless
 * `incomingOrder` gives all edges in another order for the lists of incoming ones.
 */
export function createNetwork(
  nodeCount: number,
  edges: EdgeList,
  incomingOrder?: readonly number[],
): Network {
  const tail = new Int32Array(edges.tail);
  const head = new Int32Array(edges.head);
  return {
    nodeCount,
    tail,
    head,
    length: new Int32Array(edges.length),
    weight: edges.weight,
    outgoing: incidence(nodeCount, tail, head),
    incoming: incidence(nodeCount, head, tail, incomingOrder),
  };
}

function incidence(
  nodeCount: number,
  near: Int32Array,
  farEnd: Int32Array,
  order?: readonly number[],
): Incidence {
  const start = new Int32Array(nodeCount + 1);
  for (let edge = 0; edge < near.length; edge++) start[near[edge]]++;
  for (let node = 0; node < nodeCount; node++) start[node + 1] += start[node];
  const edge = new Int32Array(near.length);
  const far = new Int32Array(near.length);
  const entryOf = new Int32Array(near.length);
  // Filling from the back turns each node's end into its start.
  for (let i = near.length - 1; i >= 0; i--) {
    const current = order ? order[i] : i;
    const entry = --start[near[current]];
    edge[entry] = current;
    far[entry] = farEnd[current];
    entryOf[current] = entry;
  }
  return { start, edge, far, entryOf };
}

export function slackOf({ tail, head, length }: Network, rank: Int32Array, edge: number): number {
  return rank[head[edge]] - rank[tail[edge]] - length[edge];
}

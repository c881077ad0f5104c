/**
 * The graph as *blocks*: upright things that each span a run of ranks. A node is a block, so is the
 * middle of a long edge, and so is each side of a cluster. One sequence of all blocks then orders
 * every rank. Bachmaier, Brandenburg, Brunner and Hübner, "Global k-Level Crossing Reduction" (2011).
 *
 * A cluster's sides enclose its content in the sequence like brackets, so a cluster is in one piece
 * on every rank, and always on the same side of another. A *unit* is a block, or a cluster with all
 * that is in it, named by its left side.
 */

import { type Cluster, commonCluster, type Edge, type Node } from "../graph.ts";
import type { Ranks } from "../rank.ts";
import type { Bundle } from "./bundles.ts";
import { Segments } from "./segments.ts";

export type Content =
  | { readonly kind: "node"; readonly node: Node }
  | { readonly kind: "chain"; readonly bundle: Bundle; readonly cluster: Cluster }
  | { readonly kind: "left" | "right"; readonly cluster: Cluster };

/** The weight of a visible edge. An invisible one and the side of a cluster weigh 1. */
export const EDGE_WEIGHT = 4;

/** The first rank of a block that has none. */
const NOWHERE = 1 << 30;

/**
 * All arrays are by block. A node's block is its index. A bundle has a block for each cluster from
 * its one end to its other, and these are empty where it has no ranks to pass in that cluster.
 */
export class Blocks {
  readonly contents: Content[];
  readonly count: number;
  /** The unit of the whole graph. A cluster's right side is the block after its left. */
  readonly root: number;
  /** The weight of the block itself, between two of its ranks. */
  readonly weight: Int32Array;
  /** -1 for the left side of a cluster, 1 for the right, and otherwise 0. */
  readonly side: Int8Array;
  /** The unit of the cluster that it is directly in. For a side, that is the parent's. */
  readonly parent: Int32Array;
  /** Its place in the order in which the graph was written. */
  readonly written: Float64Array;

  // These depend on the ranks.
  rankCount = 0;
  readonly top: Int32Array;
  readonly bottom: Int32Array;
  readonly above: Segments;
  readonly below: Segments;
  /** The flat edges at each node. */
  readonly beside: Segments;

  readonly #bundles: readonly Bundle[];
  /** By bundle, and one more: its first block. */
  readonly #firstBlocks: number[] = [];
  readonly #mirror: 1 | -1;

  /** @param isMirrored Whether the sequence will be read from right to left. */
  constructor(ranks: Ranks, bundles: readonly Bundle[], isMirrored: boolean) {
    const { nodes, clusters } = ranks.graph;
    const contents = this.contents = nodes.map((node): Content => ({ kind: "node", node }));
    this.root = contents.length;
    for (const cluster of clusters) {
      contents.push({ kind: "left", cluster }, { kind: "right", cluster });
    }
    for (const bundle of bundles) {
      this.#firstBlocks.push(contents.length);
      for (const cluster of clustersBetween(bundle)) {
        contents.push({ kind: "chain", bundle, cluster });
      }
    }
    this.#firstBlocks.push(contents.length);
    this.#bundles = bundles;
    this.#mirror = isMirrored ? -1 : 1;

    const count = this.count = contents.length;
    this.weight = new Int32Array(count);
    this.side = new Int8Array(count);
    this.parent = new Int32Array(count);
    this.written = new Float64Array(count);
    this.top = new Int32Array(count);
    this.bottom = new Int32Array(count);
    const most = count - this.root + bundles.length;
    this.above = new Segments(count, most);
    this.below = new Segments(count, most);
    this.beside = new Segments(count, 2 * bundles.length);
    contents.forEach((content, block) => this.#describe(block, content));
    this.setRanks(ranks);
  }

  unitOf({ index }: Cluster): number {
    return this.root + 2 * index;
  }

  isEmpty(block: number): boolean {
    return this.top[block] === NOWHERE;
  }

  /** The blocks of the bundle with this index, from its `upper` end. */
  chainOf(bundle: number): { first: number; end: number } {
    return { first: this.#firstBlocks[bundle], end: this.#firstBlocks[bundle + 1] };
  }

  setRanks({ rank, spans }: Ranks): void {
    const { top, bottom, root } = this;
    this.rankCount = spans[0].last + 1;
    for (let node = 0; node < root; node++) top[node] = bottom[node] = rank[node];
    spans.forEach(({ first, last }, index) => {
      top[root + 2 * index] = top[root + 2 * index + 1] = first;
      bottom[root + 2 * index] = bottom[root + 2 * index + 1] = last;
    });
    this.#bundles.forEach((bundle, index) => this.#threadBundle(bundle, index));
    for (const segments of [this.above, this.below, this.beside]) segments.finish();
  }

  /** By rank: the blocks that are on it, in the order of the sequence. */
  layers(sequence: Int32Array): number[][] {
    const { top, bottom } = this;
    const layers: number[][] = [];
    for (let rank = 0; rank < this.rankCount; rank++) layers.push([]);
    for (let at = 0; at < sequence.length; at++) {
      const block = sequence[at];
      for (let rank = top[block]; rank <= bottom[block]; rank++) layers[rank].push(block);
    }
    return layers;
  }

  /**
   * Gives a bundle's blocks their ranks, and joins them. An edge stays in the cluster of its upper
   * end down to that cluster's bottom, and enters that of its lower end at the top, if it can.
   */
  #threadBundle(bundle: Bundle, index: number): void {
    const { top, bottom, parent } = this;
    const isTurned = top[bundle.upper.index] > top[bundle.lower.index];
    const upper = (isTurned ? bundle.lower : bundle.upper).index;
    const lower = (isTurned ? bundle.upper : bundle.lower).index;
    const lowerOffset = this.#mirror * (isTurned ? bundle.upperOffset : bundle.lowerOffset);
    let offset = this.#mirror * (isTurned ? bundle.lowerOffset : bundle.upperOffset);
    const [first, count] = [
      this.#firstBlocks[index],
      this.#firstBlocks[index + 1] - this.#firstBlocks[index],
    ];
    const step = isTurned ? -1 : 1;
    const weight = this.weight[first];
    let previous = upper;
    for (
      let passed = 0, block = isTurned ? first + count - 1 : first;
      passed < count;
      passed++, block += step
    ) {
      const cluster = parent[block];
      // A cluster's unit has a higher number than its parent's.
      const inner = passed + 1 < count && parent[block + step] > cluster
        ? parent[block + step]
        : -1;
      const isLeaving = passed + 1 < count && inner < 0;
      let last = top[lower] - 1;
      if (isLeaving) last = top[lower] > bottom[cluster] ? bottom[cluster] : -1;
      else if (inner >= 0 && top[upper] < top[inner]) last = top[inner] - 1;
      const isUsed = last > bottom[previous];
      top[block] = isUsed ? bottom[previous] + 1 : NOWHERE;
      bottom[block] = isUsed ? last : -1;
      if (!isUsed) continue;
      this.#join(previous, offset, block, 0, weight);
      [previous, offset] = [block, 0];
    }
    this.#join(previous, offset, lower, lowerOffset, weight);
  }

  #join(
    upper: number,
    upperOffset: number,
    lower: number,
    lowerOffset: number,
    weight: number,
  ): void {
    const isFlat = this.top[upper] === this.top[lower];
    (isFlat ? this.beside : this.below).add(upper, upperOffset, lower, lowerOffset, weight);
    (isFlat ? this.beside : this.above).add(lower, lowerOffset, upper, upperOffset, weight);
  }

  #describe(block: number, content: Content): void {
    if (content.kind === "node") {
      this.parent[block] = this.unitOf(content.node.cluster);
      this.written[block] = block;
    } else if (content.kind === "chain") {
      const { upper, lower, edges } = content.bundle;
      this.weight[block] = weightOf(edges);
      this.parent[block] = this.unitOf(content.cluster);
      this.written[block] = Math.max(upper.index, lower.index) + 0.5;
    } else {
      const { parent, nodes } = content.cluster;
      this.weight[block] = parent ? 1 : 0;
      this.side[block] = content.kind === "left" ? -1 : 1;
      this.parent[block] = parent ? this.unitOf(parent) : -1;
      this.written[block] = nodes[0].index;
    }
  }
}

/** From the upper end's cluster out to the one that holds both ends, and in again. */
function clustersBetween({ upper, lower }: Bundle): Cluster[] {
  const common = commonCluster(upper.cluster, lower.cluster);
  const outwards = ({ cluster }: Node): Cluster[] => {
    const path: Cluster[] = [];
    for (let each = cluster; each !== common; each = each.parent!) path.push(each);
    return path;
  };
  return [...outwards(upper), common, ...outwards(lower).reverse()];
}

function weightOf(edges: readonly Edge[]): number {
  return Math.max(EDGE_WEIGHT * edges.filter(({ isVisible }) => isVisible).length, 1);
}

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

export type Content =
  | { readonly kind: "node"; readonly node: Node }
  | { readonly kind: "chain"; readonly bundle: Bundle }
  | { readonly kind: "left" | "right"; readonly cluster: Cluster };

/** The segments at one end of each block. Those of block `b` run from `start[b]` to `start[b + 1]`. */
export interface Segments {
  readonly start: Int32Array;
  /** By segment: the block at its other end. */
  readonly far: Int32Array;
  /** By segment. A crossing costs the product of two weights. */
  readonly weight: Int32Array;
  /** By segment: where along the rank it meets this block, and the other. */
  readonly nearOffset: Float64Array;
  readonly farOffset: Float64Array;
}

/** The weight of a visible edge. An invisible one and the side of a cluster weigh 1. */
export const EDGE_WEIGHT = 4;

type Segment = readonly [near: number, far: number, weight: number, nearX: number, farX: number];

/** All arrays are by block. A node's block is its index. */
export class Blocks {
  readonly contents: Content[];
  readonly count: number;
  readonly rankCount: number;
  /** The first and the last rank. */
  readonly top: Int32Array;
  readonly bottom: Int32Array;
  /** The weight of the block itself, between two of its ranks. */
  readonly weight: Int32Array;
  /** -1 for the left side of a cluster, 1 for the right, and otherwise 0. */
  readonly side: Int8Array;
  /** The unit of the cluster that it is directly in. For a side, that is the parent's. */
  readonly parent: Int32Array;
  /** Its place in the order in which the graph was written. */
  readonly written: Float64Array;
  readonly above: Segments;
  readonly below: Segments;
  /** The flat edges at each node. */
  readonly beside: Segments;
  /** The unit of the whole graph. A cluster's right side is the block after its left. */
  readonly root: number;
  readonly #chains = new Map<Bundle, number>();

  constructor({ graph, rank, spans }: Ranks, bundles: readonly Bundle[], isMirrored: boolean) {
    const lengthOf = ({ upper, lower }: Bundle): number => rank[lower.index] - rank[upper.index];
    const contents = this.contents = graph.nodes.map((node): Content => ({ kind: "node", node }));
    this.root = contents.length;
    for (const cluster of graph.clusters) {
      contents.push({ kind: "left", cluster }, { kind: "right", cluster });
    }
    for (const bundle of bundles.filter((bundle) => lengthOf(bundle) > 1)) {
      this.#chains.set(bundle, contents.push({ kind: "chain", bundle }) - 1);
    }
    const count = this.count = contents.length;
    this.rankCount = spans[0].last + 1;
    this.top = new Int32Array(count);
    this.bottom = new Int32Array(count);
    this.weight = new Int32Array(count);
    this.side = new Int8Array(count);
    this.parent = new Int32Array(count);
    this.written = new Float64Array(count);
    contents.forEach((content, block) => this.#describe(block, content, rank, spans));

    const down: Segment[] = [];
    const flat: Segment[] = [];
    for (const bundle of bundles) {
      const { upper: { index: upper }, lower: { index: lower } } = bundle;
      const upperOffset = isMirrored ? -bundle.upperOffset : bundle.upperOffset;
      const lowerOffset = isMirrored ? -bundle.lowerOffset : bundle.lowerOffset;
      const weight = weightOf(bundle.edges);
      const chain = this.#chains.get(bundle);
      if (chain !== undefined) {
        down.push([upper, chain, weight, upperOffset, 0], [chain, lower, weight, 0, lowerOffset]);
      } else {(lengthOf(bundle) > 0 ? down : flat).push([
          upper,
          lower,
          weight,
          upperOffset,
          lowerOffset,
        ]);}
    }
    this.below = tabulate(count, down);
    this.above = tabulate(count, down.map(reversed));
    this.beside = tabulate(count, flat.concat(flat.map(reversed)));
  }

  unitOf({ index }: Cluster): number {
    return this.root + 2 * index;
  }

  /** The block by which a bundle leaves one of its nodes. */
  nextFrom(node: Node, bundle: Bundle): number {
    return this.#chains.get(bundle) ?? (bundle.upper === node ? bundle.lower : bundle.upper).index;
  }

  /** By rank: the blocks that are on it, in the order of the sequence. */
  layers(sequence: Int32Array): number[][] {
    const layers = Array.from({ length: this.rankCount }, (): number[] => []);
    for (const block of sequence) {
      for (let rank = this.top[block]; rank <= this.bottom[block]; rank++) layers[rank].push(block);
    }
    return layers;
  }

  #describe(block: number, content: Content, rank: Int32Array, spans: Ranks["spans"]): void {
    if (content.kind === "node") {
      this.top[block] = this.bottom[block] = rank[block];
      this.parent[block] = this.unitOf(content.node.cluster);
      this.written[block] = block;
    } else if (content.kind === "chain") {
      const { upper, lower, edges } = content.bundle;
      this.top[block] = rank[upper.index] + 1;
      this.bottom[block] = rank[lower.index] - 1;
      this.weight[block] = weightOf(edges);
      this.parent[block] = this.unitOf(commonCluster(upper.cluster, lower.cluster));
      this.written[block] = Math.max(upper.index, lower.index) + 0.5;
    } else {
      const { index, parent, nodes } = content.cluster;
      this.top[block] = spans[index].first;
      this.bottom[block] = spans[index].last;
      this.weight[block] = parent ? 1 : 0;
      this.side[block] = content.kind === "left" ? -1 : 1;
      this.parent[block] = parent ? this.unitOf(parent) : -1;
      this.written[block] = nodes[0].index;
    }
  }
}

function weightOf(edges: readonly Edge[]): number {
  return Math.max(EDGE_WEIGHT * edges.filter(({ isVisible }) => isVisible).length, 1);
}

function reversed([near, far, weight, nearX, farX]: Segment): Segment {
  return [far, near, weight, farX, nearX];
}

/** Each block's segments come from left to right by where they meet it. */
function tabulate(count: number, segments: Segment[]): Segments {
  segments.sort((a, b) => a[0] - b[0] || a[3] - b[3]);
  const { length } = segments;
  const table = {
    start: new Int32Array(count + 1),
    far: new Int32Array(length),
    weight: new Int32Array(length),
    nearOffset: new Float64Array(length),
    farOffset: new Float64Array(length),
  };
  segments.forEach(([near, far, weight, nearX, farX], at) => {
    table.start[near + 1]++;
    table.far[at] = far;
    table.weight[at] = weight;
    table.nearOffset[at] = nearX;
    table.farOffset[at] = farX;
  });
  for (let block = 0; block < count; block++) table.start[block + 1] += table.start[block];
  return table;
}

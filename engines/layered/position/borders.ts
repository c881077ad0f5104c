/** Constraints that keep clusters around their members, inside their parents, and apart. */

import { preorder } from "../../../core/model/traversal.ts";
import type { Cluster, LayeredGraph, Vertex } from "../graph.ts";
import type { AuxiliaryGraph } from "./auxiliary.ts";
import { titleInsets } from "./titles.ts";

/** What it costs for a cluster to be one point wider. */
const COMPACTION = 128;
const COMPRESSION = 1000;

export interface Sides {
  readonly left: number;
  readonly right: number;
}

export class Borders {
  readonly #graph: LayeredGraph;
  readonly #network: AuxiliaryGraph;
  readonly #rightExtent: Float64Array;
  readonly #sides = new Map<Cluster, Sides>();

  constructor(graph: LayeredGraph, network: AuxiliaryGraph, rightExtent: Float64Array) {
    this.#rightExtent = rightExtent;
    this.#graph = graph;
    this.#network = network;
  }

  /**
   * Each kind of constraint is made for all clusters before the next, since order decides ties.
   *
   * @param skipsImplied Whether to part only the nearest of the siblings that span the same ranks.
   * The other pairs can never be tight, so the solution is the same unless constraints conflict.
   */
  constrainClusters(skipsImplied: boolean): void {
    const childrenOf = (parent: Cluster): { parent: Cluster; index: number }[] =>
      parent.clusters.map((_, index) => ({ parent, index }));
    const family = preorder(
      childrenOf(this.#graph.root),
      ({ parent, index }) => childrenOf(parent.clusters[index]),
    );
    const clusters = family.map(({ parent, index }) => parent.clusters[index]);
    for (const cluster of clusters) this.#compact(cluster);
    for (const cluster of clusters) this.#keepOthersOut(cluster);
    for (const { parent, index } of family) this.#nest(parent.clusters[index], parent);
    const places = skipsImplied ? this.#placesAmongPeers(clusters) : undefined;
    for (const { parent, index } of family) this.#partFromLaterSiblings(parent, index, places);
  }

  /** Pulls the whole drawing towards a width, for `ratio=compress`. */
  compress(width: number): void {
    const { left, right } = this.#contain(this.#graph.root);
    this.#network.separate(left, right, Math.min(width, 0xffff), COMPRESSION);
  }

  /** The variables for a cluster's left and right side. */
  sidesOf(cluster: Cluster): Sides {
    const known = this.#sides.get(cluster);
    if (known) return known;
    const sides = { left: this.#network.add(0), right: this.#network.add(0) };
    this.#sides.set(cluster, sides);
    if (cluster.title && !this.#graph.sideways) {
      this.#network.separate(sides.left, sides.right, titleInsets(cluster, false).length);
    }
    return sides;
  }

  #contain(cluster: Cluster): Sides {
    const network = this.#network;
    const sides = this.sidesOf(cluster);
    const insets = titleInsets(cluster, this.#graph.sideways);
    for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
      const row = this.#graph.verticesIn(cluster, rank);
      if (row.length === 0) continue;
      const [first, last] = [row[0], row[row.length - 1]];
      network.separate(
        sides.left,
        network.of(first),
        first.leftWidth + cluster.margin + insets.left,
      );
      const toRight = this.#rightExtent[last.id] + cluster.margin + insets.right;
      network.separate(network.of(last), sides.right, toRight);
    }
    return sides;
  }

  #compact(cluster: Cluster): void {
    const { left, right } = this.#contain(cluster);
    const titleWidth = this.#network.find(left, right);
    if (titleWidth === undefined) this.#network.separate(left, right, 1, COMPACTION);
    else this.#network.weight[titleWidth] += COMPACTION;
  }

  /** Keeps the nearest stranger on each side outside. A bend of an edge with an end inside is none. */
  #keepOthersOut(cluster: Cluster): void {
    const network = this.#network;
    const { left, right } = this.sidesOf(cluster);
    const isStranger = ({ isVirtual, outgoing }: Vertex): boolean => {
      const edge = isVirtual ? outgoing[0]?.original : undefined;
      return !edge || !(cluster.members.has(edge.tail) || cluster.members.has(edge.head));
    };
    for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
      const { start, count } = this.#graph.span(cluster, rank);
      const vertices = this.#graph.layer(rank);
      if (count === 0) continue;
      // A span may lie past the end of its rank, if rank sets left clusters before it empty there.
      let before = Math.min(start, vertices.length) - 1;
      while (before >= 0 && !isStranger(vertices[before])) before--;
      let after = start + count;
      while (after < vertices.length && !isStranger(vertices[after])) after++;
      if (before >= 0) {
        network.separate(
          network.of(vertices[before]),
          left,
          cluster.margin + this.#rightExtent[vertices[before].id],
        );
      }
      if (after < vertices.length) {
        const gap = cluster.margin + vertices[after].leftWidth;
        network.separate(right, network.of(vertices[after]), gap);
      }
    }
  }

  #nest(cluster: Cluster, parent: Cluster): void {
    const outer = this.sidesOf(parent);
    const inner = this.sidesOf(cluster);
    const insets = titleInsets(parent, this.#graph.sideways);
    this.#network.separate(outer.left, inner.left, parent.margin + insets.left);
    this.#network.separate(inner.right, outer.right, parent.margin + insets.right);
  }

  /** By cluster index: a number that grows by 1 from each sibling to the next on the same ranks. */
  #placesAmongPeers(clusters: readonly Cluster[]): Int32Array {
    const places = new Int32Array(clusters.length);
    const startOf = (each: Cluster): number => this.#graph.span(each, each.minRank).start;
    for (const parent of [this.#graph.root, ...clusters]) {
      parent.clusters
        .toSorted((a, b) =>
          a.minRank - b.minRank || a.maxRank - b.maxRank || startOf(a) - startOf(b) ||
          b.index - a.index
        )
        .forEach(({ index }, place) => places[index] = place);
    }
    return places;
  }

  #partFromLaterSiblings({ clusters, margin }: Cluster, index: number, places?: Int32Array): void {
    const cluster = clusters[index];
    this.#graph.meter.spend(20 * (clusters.length - index));
    for (let later = index + 1; later < clusters.length; later++) {
      const sibling = clusters[later];
      const isPeer = sibling.minRank === cluster.minRank && sibling.maxRank === cluster.maxRank;
      if (isPeer && places && Math.abs(places[sibling.index] - places[cluster.index]) > 1) continue;
      const upper = cluster.minRank > sibling.minRank ? sibling : cluster;
      const lower = upper === cluster ? sibling : cluster;
      if (upper.maxRank < lower.minRank) continue;
      const startOf = (each: Cluster): number => this.#graph.span(each, lower.minRank).start;
      const [left, right] = startOf(upper) < startOf(lower) ? [upper, lower] : [lower, upper];
      this.#network.separate(this.sidesOf(left).right, this.sidesOf(right).left, margin);
    }
  }
}

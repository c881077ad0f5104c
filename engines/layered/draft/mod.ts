/** The graph as dot orders, places and routes it: vertices on ranks, and links between them. */

import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { postorder, preorder } from "../../../core/model/traversal.ts";
import { sizeTitle } from "../../../core/shapes/mod.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import type { Problem } from "../problem.ts";
import type { RankedCluster, Ranking } from "../rank/mod.ts";
import { Cluster, type Span } from "./cluster.ts";
import { Link, type StatedLink } from "./elements.ts";
import { type NodeVertex, Vertex, type VertexKind } from "./vertex.ts";

export class Layer {
  /** From left to right. */
  vertices: Vertex[] = [];
  /** The centre line. */
  y = 0;
  /** Half the height of the tallest vertex. */
  halfHeight = 0;
  /** How far the rank reaches from its centre line, with the borders of clusters. */
  above = 0;
  below = 0;

  renumber(from = 0): void {
    for (let i = from; i < this.vertices.length; i++) this.vertices[i].order = i;
  }

  /** Replaces `count` vertices from `start` on. */
  splice(start: number, count: number, replacements: readonly Vertex[]): void {
    this.vertices = this.vertices.slice(0, start)
      .concat(replacements, this.vertices.slice(start + count));
    this.renumber(start);
  }
}

export class LayeredGraph {
  readonly sideways: boolean;
  readonly meter: Meter;
  readonly root: Cluster;
  /** The vertices of the problem's nodes, by index, which is also their id. */
  readonly nodes: readonly NodeVertex[];
  /** From rank -1, which labels of flat edges may need, to one past the last. */
  readonly #layers: Layer[];
  readonly #outEdges: StatedLink[][];
  readonly #inEdges: StatedLink[][];
  /** The reverse of {@link vertices}. */
  #enlisted: Vertex[] = [];
  readonly #dismissed = new Set<Vertex>();
  #vertexCount = 0;

  constructor(readonly problem: Problem, ranking: Ranking) {
    this.sideways = isSideways(problem.sizing.rankDirection);
    this.meter = problem.sizing.context.meter;
    const nodes = this.nodes = problem.nodes.map(({ index, drawn }) => {
      const vertex = this.createVertex("node", ranking.rank[index], drawn);
      const { width, height } = nodeSize(drawn, this.sideways);
      vertex.leftWidth = vertex.rightWidth = width / 2;
      vertex.height = height;
      return vertex as NodeVertex;
    });
    this.#outEdges = problem.nodes.map(({ outEdges }) =>
      outEdges.map((edge) => Link.stated(nodes[edge.tail.index], nodes[edge.head.index], edge))
    );
    this.#inEdges = nodes.map(() => []);
    for (const link of this.#outEdges.flat()) this.#inEdges[link.head.id].push(link);
    this.root = this.#clusterTree(ranking.root);
    this.#layers = Array.from({ length: this.root.maxRank + 3 }, () => new Layer());
  }

  /** One more than the highest vertex id. */
  get vertexCount(): number {
    return this.#vertexCount;
  }

  layer(rank: number): Layer {
    return this.#layers[rank + 1];
  }

  /** The layers in use, from the top. */
  layers(): Layer[] {
    return this.#layers.slice(this.root.minRank + 1, this.root.maxRank + 2);
  }

  /** Every cluster but the root, each before those inside it. */
  clusters(): Cluster[] {
    return preorder(this.root.clusters, ({ clusters }) => clusters);
  }

  /** The root and every cluster, each after those inside it. */
  clustersInsideOut(): Cluster[] {
    return postorder([this.root], ({ clusters }) => clusters);
  }

  span(cluster: Cluster, rank: number): Span {
    if (cluster === this.root) return { start: 0, count: this.layer(rank).vertices.length };
    return cluster.spans.get(rank) ?? { start: 0, count: 0 };
  }

  verticesIn(cluster: Cluster, rank: number): Vertex[] {
    const { start, count } = this.span(cluster, rank);
    return this.layer(rank).vertices.slice(start, start + count);
  }

  /** The stated links from a vertex. */
  edgesFrom({ id }: Vertex): readonly StatedLink[] {
    return this.#outEdges[id] ?? [];
  }

  /** The stated links from one vertex to another. A vertex's links are sorted by their heads. */
  *edgesBetween(tail: Vertex, head: Vertex): Generator<StatedLink> {
    const links = this.edgesFrom(tail);
    let low = 0;
    for (let high = links.length; low < high;) {
      const middle = (low + high) >> 1;
      if (links[middle].head.id < head.id) low = middle + 1;
      else high = middle;
    }
    for (; links[low]?.head === head; low++) {
      this.meter.spend(10);
      yield links[low];
    }
  }

  /** The stated links at a vertex: those from it, then those to it that are not loops. */
  edgesAt(vertex: Vertex): StatedLink[] {
    const incoming = (this.#inEdges[vertex.id] ?? []).filter(({ tail }) => tail !== vertex);
    return this.edgesFrom(vertex).concat(incoming);
  }

  /** The stated links between members of a cluster. */
  edgesIn(cluster: Cluster): StatedLink[] {
    const edges: StatedLink[] = [];
    for (const member of cluster.members) {
      for (const link of this.edgesFrom(member)) {
        if (cluster === this.root || cluster.members.has(link.head)) edges.push(link);
      }
    }
    this.meter.spend(10 * (cluster.members.size + edges.length));
    return edges;
  }

  createVertex(kind: VertexKind, rank: number, node?: DrawnNode): Vertex {
    this.meter.spend(100);
    return new Vertex(this.#vertexCount++, kind, rank, node);
  }

  /** Every vertex on a rank, the latest to be enlisted first. Placement breaks ties by this. */
  vertices(): Vertex[] {
    return this.#enlisted.filter((vertex) => !this.#dismissed.has(vertex)).reverse();
  }

  setVertices(vertices: readonly Vertex[]): void {
    this.#enlisted = vertices.toReversed();
  }

  enlist(vertex: Vertex): void {
    this.#enlisted.push(vertex);
  }

  /** Leaves a vertex out of {@link vertices} for good. The caller takes it off its layer. */
  dismiss(vertex: Vertex): void {
    this.#dismissed.add(vertex);
  }

  #clusterTree(root: RankedCluster): Cluster {
    const built = new Map<RankedCluster, Cluster>();
    for (const ranked of postorder([root], ({ clusters }) => clusters)) {
      const { group, minRank, maxRank } = ranked;
      const members = [...group.nodes].map(({ index }) => this.nodes[index]);
      const title = ranked === root ? undefined : sizeTitle(group.source, this.problem.sizing);
      const cluster = new Cluster(group, members, minRank, maxRank, title);
      for (const child of ranked.clusters) cluster.clusters.push(built.get(child)!);
      built.set(ranked, cluster);
    }
    return built.get(root)!;
  }
}

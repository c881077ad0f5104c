/** A layered graph that can be changed. Whoever makes one hands it on as a read-only graph. */

import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { postorder, preorder } from "../../../core/model/traversal.ts";
import type { Cluster, LayeredGraph, Span, Vertex, VertexKind } from "../graph.ts";
import type { Problem } from "../problem.ts";
import type { Ranking } from "../rank/ranking.ts";
import { type DraftCluster, type DraftEdge, type DraftNode, DraftVertex } from "./elements.ts";

/** What a draft starts from. Its layers start empty. */
export interface Parts {
  readonly nodes: readonly DraftNode[];
  /** By the id of the tail, and sorted by head. */
  readonly edges: readonly (readonly DraftEdge[])[];
  readonly root: DraftCluster;
  readonly vertexCount: number;
}

export class Draft implements LayeredGraph {
  readonly problem: Problem;
  readonly sideways: boolean;
  readonly meter: Meter;
  readonly root: DraftCluster;
  readonly nodes: readonly DraftNode[];
  /** From rank -1, which labels of flat edges may need, to one past the last. */
  readonly #layers: DraftVertex[][] = [];
  readonly #outEdges: Parts["edges"];
  readonly #inEdges: DraftEdge[][];
  /** The reverse of {@link vertices}, with the removed ones still in it. */
  #listed: DraftVertex[] = [];
  readonly #removed = new Set<Vertex>();
  #vertexCount: number;

  constructor(readonly ranking: Ranking, { nodes, edges, root, vertexCount }: Parts) {
    const { sizing } = this.problem = ranking.problem;
    this.sideways = isSideways(sizing.rankDirection);
    this.meter = sizing.context.meter;
    this.root = root;
    this.nodes = nodes;
    this.#vertexCount = vertexCount;
    this.#outEdges = edges;
    this.#inEdges = nodes.map(() => []);
    for (const links of edges) for (const link of links) this.#inEdges[link.head.id].push(link);
    for (let rank = -1; rank <= root.maxRank + 1; rank++) this.#layers.push([]);
  }

  get vertexCount(): number {
    return this.#vertexCount;
  }

  layer(rank: number): DraftVertex[] {
    return this.#layers[rank + 1];
  }

  layers(): DraftVertex[][] {
    return this.#layers.slice(this.root.minRank + 1, this.root.maxRank + 2);
  }

  /** Also sets the vertices' `order`, from the given place on. */
  setLayer(rank: number, vertices: DraftVertex[], from = 0): void {
    this.#layers[rank + 1] = vertices;
    for (let order = from; order < vertices.length; order++) vertices[order].order = order;
  }

  /** Puts vertices in place of a span of a layer. */
  replace(rank: number, { start, count }: Span, vertices: readonly DraftVertex[]): void {
    const layer = this.layer(rank);
    this.setLayer(rank, layer.slice(0, start).concat(vertices, layer.slice(start + count)), start);
  }

  clusters(): DraftCluster[] {
    return preorder(this.root.clusters, ({ clusters }) => clusters);
  }

  clustersInsideOut(): DraftCluster[] {
    return postorder([this.root], ({ clusters }) => clusters);
  }

  span(cluster: Cluster, rank: number): Span {
    if (cluster === this.root) return { start: 0, count: this.layer(rank).length };
    return cluster.spans.get(rank) ?? { start: 0, count: 0 };
  }

  verticesIn(cluster: Cluster, rank: number): DraftVertex[] {
    const { start, count } = this.span(cluster, rank);
    return this.layer(rank).slice(start, start + count);
  }

  edgesFrom({ id }: Vertex): readonly DraftEdge[] {
    return this.#outEdges[id] ?? [];
  }

  *edgesBetween(tail: Vertex, head: Vertex): Generator<DraftEdge> {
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

  edgesAt(vertex: Vertex): DraftEdge[] {
    const incoming = (this.#inEdges[vertex.id] ?? []).filter(({ tail }) => tail !== vertex);
    return this.edgesFrom(vertex).concat(incoming);
  }

  edgesIn(cluster: Cluster): DraftEdge[] {
    const edges: DraftEdge[] = [];
    for (const member of cluster.members) {
      for (const link of this.edgesFrom(member)) {
        if (cluster === this.root || cluster.members.has(link.head)) edges.push(link);
      }
    }
    this.meter.spend(10 * (cluster.members.size + edges.length));
    return edges;
  }

  /** The new vertex is on no layer yet, and not among {@link vertices}. */
  createVertex(kind: VertexKind, rank: number): DraftVertex {
    this.meter.spend(100);
    return new DraftVertex(this.#vertexCount++, kind, rank, undefined);
  }

  vertices(): DraftVertex[] {
    return this.#listed.filter((vertex) => !this.#removed.has(vertex)).reverse();
  }

  setVertices(vertices: readonly DraftVertex[]): void {
    this.#listed = vertices.toReversed();
  }

  /** Puts a vertex at the front of {@link vertices}. */
  addVertex(vertex: DraftVertex): void {
    this.#listed.push(vertex);
  }

  /** Leaves a vertex out of {@link vertices} for good. The caller takes it off its layer. */
  removeVertex(vertex: Vertex): void {
    this.#removed.add(vertex);
  }
}

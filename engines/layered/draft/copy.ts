import type { LayeredGraph, Link, Vertex } from "../graph.ts";
import {
  DraftCluster,
  type DraftEdge,
  DraftLink,
  type DraftNode,
  DraftVertex,
} from "./elements.ts";
import { Draft } from "./mod.ts";

/** A draft equal to a graph, for a step that has to edit it. Ids and all orders are kept. */
export class Copy {
  readonly draft: Draft;
  readonly #clusters: DraftCluster[];
  /** By id. */
  readonly #vertices: (DraftVertex | undefined)[];
  readonly #links = new Map<Link, DraftLink>();

  constructor(graph: LayeredGraph) {
    const { root, ranking, vertexCount } = graph;
    this.#vertices = new Array(vertexCount).fill(undefined);
    this.#clusters = graph.clustersInsideOut().map(({ index, group, minRank, maxRank, title }) =>
      new DraftCluster(index, group, minRank, maxRank, title)
    );
    this.#fillClusters(graph);

    const nodes = graph.nodes.map((node) => this.vertex(node) as DraftNode);
    const edges = nodes.map((): DraftEdge[] => []);
    for (const edge of graph.edgesIn(root)) edges[edge.tail.id].push(this.link(edge) as DraftEdge);
    this.draft = new Draft(ranking, {
      nodes,
      edges,
      root: this.#clusters[root.index],
      vertexCount,
    });
    for (let rank = root.minRank; rank <= root.maxRank; rank++) {
      this.draft.setLayer(rank, graph.layer(rank).map((vertex) => this.vertex(vertex)));
    }
    this.draft.setVertices(graph.vertices().map((vertex) => this.#connect(vertex)));
    // The loop also meets the links that it adds to the map.
    for (const [{ origin, representative }, copy] of this.#links) {
      copy.origin = origin && this.link(origin);
      copy.representative = representative && this.link(representative);
    }
  }

  vertex(vertex: Vertex): DraftVertex {
    const known = this.#vertices[vertex.id];
    if (known) return known;
    const { id, kind, rank, node, order, leftWidth, rightWidth, height, label, cluster } = vertex;
    const copy = this.#vertices[id] = new DraftVertex(id, kind, rank, node);
    copy.cluster = cluster && this.#clusters[cluster.index];
    return Object.assign(copy, { order, leftWidth, rightWidth, height, label });
  }

  link(link: Link): DraftLink {
    const known = this.#links.get(link);
    if (known) return known;
    const ends = { tail: this.vertex(link.tail), head: this.vertex(link.head) };
    const copy = Object.assign(new DraftLink(ends.tail, ends.head, link.kind), link, ends);
    this.#links.set(link, copy);
    return copy;
  }

  #fillClusters(graph: LayeredGraph): void {
    for (const { index, clusters, members, spans } of graph.clustersInsideOut()) {
      const copy = this.#clusters[index];
      for (const child of clusters) copy.clusters.push(this.#clusters[child.index]);
      for (const member of members) copy.members.add(this.vertex(member));
      for (const [rank, span] of spans) copy.spans.set(rank, span);
    }
  }

  /** Gives the copy of a vertex its links. */
  #connect(vertex: Vertex): DraftVertex {
    const copy = this.vertex(vertex);
    const copyAll = (links: readonly Link[]): DraftLink[] => links.map((link) => this.link(link));
    this.draft.meter.spend(100);
    copy.incoming = copyAll(vertex.incoming);
    copy.outgoing = copyAll(vertex.outgoing);
    copy.flatIncoming = copyAll(vertex.flatIncoming);
    copy.flatOutgoing = copyAll(vertex.flatOutgoing);
    copy.loops = copyAll(vertex.loops);
    copy.parallels = copyAll(vertex.parallels);
    copy.flatLink = vertex.flatLink && this.link(vertex.flatLink);
    return copy;
  }
}

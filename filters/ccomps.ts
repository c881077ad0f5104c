/** Connected components. Matches Graphviz's `ccomps`. */

import type { Graph } from "../api/graph.ts";
import type { Input } from "../api/input.ts";
import { Attributes, UNSET, type Value } from "../core/model/source/attributes.ts";
import { byIndex } from "../core/model/source/graph_builder.ts";
import { rebuildGraph } from "../core/model/source/rebuild.ts";
import {
  isCluster,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
import { clustersIn } from "../engines/shared/drawing/clusters.ts";
import { components as connectedSets } from "../engines/shared/structures/adjacency.ts";
import { draftOf, type FilterOptions } from "./input.ts";
import { printSource, readBack } from "./output.ts";

/** Options for {@link ccomps} and {@link components}. */
export interface ComponentOptions extends FilterOptions {
  /** As `-C`: the nodes of a cluster count as connected. */
  readonly clusters?: boolean;
}

export interface Component {
  readonly name: string;
  /** In creation order, as are the edges. */
  readonly nodes: readonly SourceNode[];
  readonly edges: readonly SourceEdge[];
}

/**
 * Gives a graph one more subgraph for each of its connected components, named `G_cc_0` and so on.
 *
 * ```ts
 * import { ccomps } from "@dotloom/dotloom/filters";
 *
 * const { subgraphs } = ccomps("graph G { a -- b; c }");
 * console.log(subgraphs.map(({ name }) => name)); // [ "G_cc_0", "G_cc_1" ]
 * ```
 */
export function ccomps(
  input: Input,
  { clusters = false, ...options }: ComponentOptions = {},
): Graph {
  const { source, context } = draftOf(input, options);
  const marked = withComponents(source, findComponents(source, clusters));
  return readBack(printSource(marked, context), options);
}

/**
 * Each connected component as a graph of its own, with its part of every subgraph, as `ccomps -x`.
 *
 * ```ts
 * import { components } from "@dotloom/dotloom/filters";
 *
 * console.log(components("graph { a -- b; c }").map(({ nodes }) => nodes.length)); // [ 2, 1 ]
 * ```
 */
export function components(
  input: Input,
  { clusters = false, ...options }: ComponentOptions = {},
): Graph[] {
  const { source, context } = draftOf(input, options);
  return findComponents(source, clusters).map((component) =>
    readBack(printSource(extract(source, component, clusters), context), options)
  );
}

type Vertex = SourceNode | SourceSubgraph;

interface Link {
  readonly tail: Vertex;
  readonly head: Vertex;
}

/** In the order of their first nodes, after those of the clusters if clusters connect. */
export function findComponents(graph: SourceGraph, clustersConnect: boolean): Component[] {
  const clusters = clustersConnect ? clustersIn(graph) : [];
  const memberships = new Map<Vertex, Link[]>(
    [...clusters, ...graph.nodes].map((each) => [each, []]),
  );
  for (const cluster of clusters) {
    for (const node of cluster.nodes) {
      for (const end of [cluster, node]) memberships.get(end)!.push({ tail: cluster, head: node });
    }
  }
  const isNode = (vertex: Vertex): vertex is SourceNode => "outEdges" in vertex;
  const linksAt = (
    vertex: Vertex,
  ): (readonly Link[])[] => [
    memberships.get(vertex)!,
    ...isNode(vertex) ? [vertex.outEdges, vertex.inEdges] : [],
  ];
  return connectedSets(memberships.keys(), linksAt).map((vertices, index) => {
    const nodes = vertices.filter(isNode).sort(byIndex);
    const edges = nodes.flatMap(({ outEdges }) => outEdges).sort(byIndex);
    return { name: `${componentPrefix(graph)}_${index}`, nodes, edges };
  });
}

/** A name that started with `%` would make the component anonymous. */
export function componentPrefix({ name }: SourceGraph): string {
  return `${name.startsWith("%") ? "_" : ""}${name}_cc`;
}

export function withComponents(graph: SourceGraph, found: readonly Component[]): SourceGraph {
  const firstIndex = preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs).length;
  const added = found.map((component, at): SourceSubgraph => ({
    ...component,
    index: firstIndex + at,
    givenName: component.name,
    parent: graph,
    subgraphs: [],
    clusterEnds: [],
    attributes: new Attributes(graph.defaults.graph, graph.defaults.graph),
    defaults: { graph: new Map(), node: new Map(), edge: new Map() },
    place: undefined,
  }));
  return { ...graph, subgraphs: [...graph.subgraphs, ...added] };
}

/**
 * A component as a whole graph. A subgraph without any of its nodes is left out, unless clusters
 * connect and it lies in one. Subgraphs keep their attributes, and pass their defaults to members.
 */
export function extract(
  graph: SourceGraph,
  { name, nodes, edges }: Component,
  clustersConnect: boolean,
): SourceGraph {
  const root = { ...rebuildGraph(graph, nodes, edges), name, givenName: name };
  type Part = { -readonly [Key in keyof SourceSubgraph]: SourceSubgraph[Key] };
  preorder<[Part, keepsAll: boolean]>([[root, false]], ([parent, keepsAll]) => {
    const kept = parent.subgraphs.filter(({ nodes }) => keepsAll || nodes.length > 0)
      .map((subgraph): Part => ({
        ...subgraph,
        parent,
        defaults: { graph: allValues(subgraph), node: new Map(), edge: new Map() },
      }));
    parent.subgraphs = kept;
    return kept.map((part) => [part, keepsAll || (clustersConnect && isCluster(part))]);
  });
  return root;
}

function allValues({ attributes }: SourceSubgraph): Map<string, Value> {
  return new Map(
    Array.from(attributes.declared.keys(), (name) => [name, attributes.value(name) ?? UNSET]),
  );
}

import type { Drawing, Members } from "../../../core/model/drawn/drawing.ts";
import {
  Attributes,
  type ObjectKind,
  plainValue,
  UNSET,
  type Value,
} from "../../../core/model/source/attributes.ts";
import { rebuildGraph } from "../../../core/model/source/rebuild.ts";
import {
  endsOf,
  meetsCluster,
  type SourceEdge,
  type SourceEnd,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";

export type GraphObject = SourceSubgraph | SourceNode | SourceEdge;

/** One attribute of all objects of a kind. */
export interface Column {
  readonly name: string;
  /** What a format has set, by the object's index. */
  readonly added: readonly (string | undefined)[];
}

/** A graph with the attributes that a format adds to it, kept apart so that the graph is unchanged. */
export class AnnotatedGraph {
  readonly #members: Drawing["members"] | undefined;
  readonly #added: Record<ObjectKind, Map<string, string[]>> = {
    graph: new Map(),
    node: new Map(),
    edge: new Map(),
  };

  constructor(readonly graph: SourceGraph, members: Drawing["members"] | undefined) {
    this.#members = members;
  }

  set(kind: ObjectKind, { index }: GraphObject, name: string, text: string): void {
    let column = this.#added[kind].get(name);
    if (!column) {
      const count = kind === "graph" ? 0 : this.graph[`${kind}s`].length;
      this.#added[kind].set(name, column = new Array(count));
    }
    column[index] = text;
  }

  /**
   * The graph as DOT can state it, where an end is known by its name alone. Several ends at one
   * cluster become one, or the node of that name if there is one, and their edges come last.
   * Matches Graphviz's `undoClusterEdges`.
   */
  withOneEndPerName(): AnnotatedGraph {
    const { graph } = this;
    if (graph.clusterEnds.every(({ name, cluster }) => name === cluster.name)) return this;
    const attributes = new Attributes(graph.defaults.node, graph.defaults.node);
    const named = new Map<string, SourceEnd>(graph.nodes.map((node) => [node.name, node]));
    const merge = (end: SourceEnd): SourceEnd => {
      const { name } = end.cluster ?? end;
      if (!named.has(name)) named.set(name, { ...end, name, attributes });
      return named.get(name)!;
    };
    const edges = [
      ...graph.edges.filter((edge) => !meetsCluster(edge)),
      ...endsOf(graph).flatMap(({ outEdges }) => outEdges).filter(meetsCluster)
        .map((edge) => ({ ...edge, tail: merge(edge.tail), head: merge(edge.head) })),
    ];

    const written = new AnnotatedGraph(rebuildGraph(graph, [...named.values()], edges), undefined);
    written.#added.graph = this.#added.graph;
    written.#added.node = this.#added.node;
    for (const [name, texts] of this.#added.edge) {
      written.#added.edge.set(name, edges.map(({ index }) => texts[index]));
    }
    return written;
  }

  /** Every attribute of a kind, in the order in which they are written. */
  columns(kind: ObjectKind): Column[] {
    const names = new Set([...this.graph.defaults[kind].keys(), ...this.#added[kind].keys()]);
    return [...names].sort().map((name) => ({ name, added: this.#added[kind].get(name) ?? [] }));
  }

  membersOf(subgraph: SourceSubgraph): Members {
    return this.#members?.get(subgraph) ?? subgraph;
  }
}

export function valueIn({ name, added }: Column, { index, attributes }: GraphObject): Value {
  const text = added[index];
  return text === undefined ? attributes.value(name) ?? UNSET : plainValue(text);
}

import type { Drawing, Members } from "../../../core/model/drawn/drawing.ts";
import {
  Attributes,
  type ObjectKind,
  plainValue,
  UNSET,
  type Value,
} from "../../../core/model/source/attributes.ts";
import { rebuildGraph } from "../../../core/model/source/rebuild.ts";
import type {
  SourceEdge,
  SourceGraph,
  SourceNode,
  SourceSubgraph,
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
   * The graph as it is written. The nodes that fdp made up for a cluster's edges give way to one
   * that has its name and no attributes. Matches Graphviz's `undoClusterEdges`.
   */
  withoutStandIns(): AnnotatedGraph {
    const { graph } = this;
    const real = graph.nodes.filter(({ standsForCluster }) => !standsForCluster);
    if (real.length === graph.nodes.length) return this;
    const attributes = new Attributes(graph.defaults.node, graph.defaults.node);
    const named = new Map(real.map((node) => [node.name, node]));
    const endFor = (node: SourceNode): SourceNode => {
      const name = node.standsForCluster ?? node.name;
      if (!named.has(name)) named.set(name, { ...node, name, attributes });
      return named.get(name)!;
    };
    const redirected = graph.nodes.flatMap(({ outEdges }) => outEdges)
      .filter(({ tail, head }) => tail.standsForCluster || head.standsForCluster)
      .map((edge) => ({ ...edge, tail: endFor(edge.tail), head: endFor(edge.head) }));
    const edges = [...graph.edges.slice(0, -redirected.length), ...redirected];

    const written = new AnnotatedGraph(rebuildGraph(graph, [...named.values()], edges), undefined);
    written.#added.graph = this.#added.graph;
    for (const [kind, origins] of [["node", real], ["edge", edges]] as const) {
      for (const [name, texts] of this.#added[kind]) {
        written.#added[kind].set(name, origins.map(({ index }) => texts[index]));
      }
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

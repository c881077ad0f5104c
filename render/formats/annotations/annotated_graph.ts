import { type ObjectKind, plainValue, UNSET, type Value } from "../../../model/attributes.ts";
import type { Drawing, Members } from "../../../model/drawing.ts";
import {
  isCluster,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../../model/source_graph.ts";
import { preorder } from "../../../model/traversal.ts";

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

  /** The graph with nothing added. Layout changes the members of clusters, so only they need it. */
  static bare(graph: SourceGraph, drawing: () => Drawing): AnnotatedGraph {
    const clustered = preorder(graph.subgraphs, ({ subgraphs }) => subgraphs).some(isCluster);
    return new AnnotatedGraph(graph, clustered ? drawing().members : undefined);
  }

  set(kind: ObjectKind, { index }: GraphObject, name: string, text: string): void {
    let column = this.#added[kind].get(name);
    if (!column) {
      const count = kind === "graph" ? 0 : this.graph[`${kind}s`].length;
      this.#added[kind].set(name, column = new Array(count));
    }
    column[index] = text;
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

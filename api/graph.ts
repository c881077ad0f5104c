/** A graph's public face: statements that add to it, and views that read it. */

import { DotError } from "../core/model/diagnostics.ts";
import { noLimits } from "../core/model/limits.ts";
import { type ObjectKind, plainValue, type Value } from "../core/model/source/attributes.ts";
import { byIndex, type EdgeEnd, GraphBuilder } from "../core/model/source/graph_builder.ts";
import type { Scope } from "../core/model/source/scope.ts";
import { GraphState } from "./graph_state.ts";
import { type AttributeValues, type Html, toAssignments, toRecord } from "./values.ts";

/** What comes before the opening brace in DOT. */
export interface GraphOptions {
  /** The graph's name. */
  readonly name?: string;
  /** Whether it is a `digraph`. True unless told otherwise. */
  readonly directed?: boolean;
  /** Whether two nodes have at most one edge between them. */
  readonly strict?: boolean;
}

/** A node's name, a node with a port such as `"p"`, `"p:ne"` or `"ne"`, or a subgraph's nodes. */
export type Endpoint = string | { readonly node: string; readonly port?: string } | Subgraph;

/** A node, as it is at the time of reading. */
export interface NodeView {
  /** The node's name. */
  readonly name: string;
  /** Its own attributes and the defaults that reach it. */
  readonly attributes: Readonly<Record<string, string | Html>>;
}

/** An edge, as it is at the time of reading. */
export interface EdgeView {
  /** The name of the node that it starts at. */
  readonly tail: string;
  /** The name of the node that it ends at. */
  readonly head: string;
  /** What tells it from other edges between the same nodes, if it was given one. */
  readonly key: string | undefined;
  /** Its own attributes and the defaults that reach it. Ports are `tailport` and `headport`. */
  readonly attributes: Readonly<Record<string, string | Html>>;
}

interface Storage {
  /** Shared by a graph and all its subgraphs. */
  readonly state: GraphState;
  readonly scope: Scope;
}

const STORAGE = new WeakMap<Subgraph, Storage>();

/**
 * A part of a {@link Graph}, or the whole of it. Each method means what the DOT statement of the
 * same name means, so defaults reach only what is added after them.
 *
 * ```ts
 * import { Graph } from "@dotloom/dotloom";
 *
 * const graph = new Graph();
 * const servers = graph.subgraph("cluster_servers").set({ label: "Servers" });
 * servers.nodeDefaults({ shape: "box" }).node("web").node("mail");
 * graph.edge("user", servers);
 * console.log(graph.edges.map(({ head }) => head)); // [ "web", "mail" ]
 * console.log(servers.nodes[0].attributes.shape); // box
 * ```
 */
export class Subgraph {
  /** Subgraphs come from {@link Subgraph.subgraph} and {@link Subgraph.subgraphs}. */
  protected constructor() {}

  /** The name, unless it is anonymous. */
  get name(): string | undefined {
    return storageOf(this).scope.givenName;
  }

  /** Its own attributes, and those that it took from its parent. */
  get attributes(): Readonly<Record<string, string | Html>> {
    return toRecord(storageOf(this).scope.attributes);
  }

  /** Its nodes, with those of its subgraphs, in the order of their creation. */
  get nodes(): readonly NodeView[] {
    return storageOf(this).scope.nodes.toSorted(byIndex).map((node) => ({
      name: node.givenName,
      attributes: toRecord(node.attributes),
    }));
  }

  /** The edges stated in it or in its subgraphs, in the order of their creation. */
  get edges(): readonly EdgeView[] {
    return storageOf(this).scope.edges.toSorted(byIndex).map((edge) => ({
      tail: edge.tail.givenName,
      head: edge.head.givenName,
      key: edge.key,
      attributes: toRecord(edge.attributes),
    }));
  }

  /** The subgraphs directly within it. */
  get subgraphs(): readonly Subgraph[] {
    return storageOf(this).scope.subgraphs.map((scope) => this.#within(scope));
  }

  /** Adds a node, or sets attributes of the one that has this name. */
  node(name: string, attributes?: AttributeValues): this {
    const assignments = toAssignments(attributes);
    this.#change((builder, scope) =>
      builder.setNodeAttributes([builder.node(scope, checkedName(name))], assignments)
    );
    return this;
  }

  /** Adds an edge from each tail to each head, and any node that is new. `key` names an edge. */
  edge(
    tail: Endpoint | readonly Endpoint[],
    head: Endpoint | readonly Endpoint[],
    attributes?: AttributeValues,
  ): this {
    const assignments = toAssignments(attributes);
    const groups = [tail, head].map((ends) => [ends].flat().flatMap((end) => this.#ends(end)));
    this.#change((builder, scope) => {
      const found = groups.map((ends) =>
        ends.map(({ name, port }): EdgeEnd => ({ node: builder.node(scope, name), port }))
      );
      builder.connect(scope, found, assignments);
    });
    return this;
  }

  /** Opens a new subgraph, or the one here that has this name. `cluster…` names a cluster. */
  subgraph(name?: string): Subgraph {
    if (name !== undefined) checkedName(name);
    return this.#within(this.#change((builder, scope) => builder.subgraph(scope, name)));
  }

  /** Sets attributes of this graph or subgraph, as `graph […]` does. */
  set(attributes: AttributeValues): this {
    return this.#setDefaults("graph", attributes);
  }

  /** Sets attributes for the nodes that are created here from now on, as `node […]` does. */
  nodeDefaults(attributes: AttributeValues): this {
    return this.#setDefaults("node", attributes);
  }

  /** Sets attributes for the edges that are created here from now on, as `edge […]` does. */
  edgeDefaults(attributes: AttributeValues): this {
    return this.#setDefaults("edge", attributes);
  }

  #setDefaults(kind: ObjectKind, attributes: AttributeValues): this {
    const assignments = toAssignments(attributes);
    this.#change((builder, scope) => builder.setDefaults(scope, kind, assignments));
    return this;
  }

  #change<T>(statement: (builder: GraphBuilder, scope: Scope) => T): T {
    const { state, scope } = storageOf(this);
    return state.change(scope, statement);
  }

  #within(scope: Scope): Subgraph {
    const subgraph = new Subgraph();
    STORAGE.set(subgraph, { ...storageOf(this), scope });
    return subgraph;
  }

  /** Adds each node at once: as in DOT, a subgraph that is the head may gain the tail that way. */
  #ends(end: Endpoint): { name: string; port: Value | undefined }[] {
    if (end instanceof Subgraph) {
      const { nodes } = storageOf(end).scope;
      return nodes.toSorted(byIndex).flatMap(({ givenName }) => this.#ends(givenName));
    }
    const { node: name, port } = end instanceof Object ? end : { node: end, port: undefined };
    this.#change((builder, scope) => builder.node(scope, checkedName(name)));
    return [{ name, port: port === undefined ? undefined : plainValue(checkedName(port)) }];
  }
}

/**
 * A graph that is built in code, or that {@link parse} returns. Rendering never changes it.
 *
 * ```ts
 * import { Graph, render } from "@dotloom/dotloom";
 *
 * const graph = new Graph({ name: "G" }).set({ rankdir: "LR" }).edge("a", "b", { color: "red" });
 * console.log(render(graph, { format: "canon" }));
 * ```
 *
 * ```text
 * digraph G {
 *   graph [rankdir=LR];
 *   node [label="\N"];
 *   a -> b [color=red];
 * }
 * ```
 */
export class Graph extends Subgraph {
  /** Makes an empty graph. */
  constructor({ name, directed = true, strict = false }: GraphOptions = {}) {
    super();
    const header = { name: name === undefined ? name : checkedName(name), directed, strict };
    // The limits that count are those of each render.
    const builder = new GraphBuilder(header, noLimits(), () => {});
    STORAGE.set(this, { state: new GraphState(builder), scope: builder.root });
  }

  /** Whether it is a `digraph`. */
  get directed(): boolean {
    return stateOf(this).builder.root.directed;
  }

  /** Whether two nodes have at most one edge between them. */
  get strict(): boolean {
    return stateOf(this).builder.root.strict;
  }
}

export function graphAround(state: GraphState): Graph {
  const graph = new Graph();
  STORAGE.set(graph, { state, scope: state.builder.root });
  return graph;
}

export function stateOf(graph: Graph): GraphState {
  return storageOf(graph).state;
}

function storageOf(graph: Subgraph): Storage {
  return STORAGE.get(graph)!;
}

function checkedName(name: string): string {
  if (typeof name === "string") return name;
  throw new DotError("option", `a name must be a string, not ${typeof name}`);
}

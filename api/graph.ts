/** A graph's public face: statements that add to it, and views that read it. */

import type { Corrections } from "../core/model/corrections.ts";
import { type Diagnostic, DotError, type Warn } from "../core/model/diagnostics.ts";
import { DEFAULT_LIMITS, enforceLimit, type Limits } from "../core/model/limits.ts";
import type { ObjectKind } from "../core/model/source/attributes.ts";
import { plainValue } from "../core/model/source/attributes.ts";
import {
  byIndex,
  type EdgeEnd,
  GraphBuilder,
  type Scope,
} from "../core/model/source/graph_builder.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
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
  readonly builder: GraphBuilder;
  readonly scope: Scope;
  /** What statements warned of, kept for a render that has somewhere to report it. */
  readonly warnings: Parameters<Warn>[];
  readonly history: History;
  readonly mending?: Mending;
}

/** The corrections that were made while a graph's source was read. */
export interface Mending {
  readonly reports: readonly Parameters<Corrections["report"]>[];
  /** Who has heard of them already. */
  readonly listener: ((diagnostic: Diagnostic) => void) | undefined;
}

/** How a graph came about, as plain data from which another thread can make it again. */
export interface History {
  readonly origin: { readonly options: GraphOptions } | ParsedOrigin;
  /** Each names the index of a subgraph, one of its methods, and the arguments. */
  readonly calls: [scope: number, method: string, ...parameters: unknown[]][];
}

export interface ParsedOrigin {
  readonly source: string | Uint8Array;
  readonly charset: string | undefined;
  readonly exact: boolean;
  readonly enhance: boolean;
  /** Which of the source's graphs it is. */
  readonly index: number;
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
    const { builder, scope } = storageOf(this);
    const assignments = toAssignments(attributes);
    builder.setNodeAttributes([builder.node(scope, checkedName(name))], assignments);
    this.#record("node", name, { ...attributes });
    return this;
  }

  /** Adds an edge from each tail to each head, and any node that is new. `key` names an edge. */
  edge(
    tail: Endpoint | readonly Endpoint[],
    head: Endpoint | readonly Endpoint[],
    attributes?: AttributeValues,
  ): this {
    const { builder, scope } = storageOf(this);
    const assignments = toAssignments(attributes);
    const groups = [tail, head].map((ends) => [ends].flat().flatMap((end) => this.#ends(end)));
    builder.connect(scope, groups, assignments);
    const named = groups.map((ends) =>
      ends.map(({ node, port }) => ({ node: node.givenName, port: port?.text }))
    );
    this.#record("edge", ...named, { ...attributes });
    return this;
  }

  /** Opens a new subgraph, or the one here that has this name. `cluster…` names a cluster. */
  subgraph(name?: string): Subgraph {
    const { builder, scope } = storageOf(this);
    const opened = builder.subgraph(scope, name === undefined ? name : checkedName(name));
    this.#record("subgraph", name);
    return this.#within(opened);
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
    const { builder, scope } = storageOf(this);
    builder.setDefaults(scope, kind, toAssignments(attributes));
    this.#record(kind === "graph" ? "set" : `${kind}Defaults`, { ...attributes });
    return this;
  }

  #record(method: string, ...parameters: unknown[]): void {
    const { history, scope } = storageOf(this);
    history.calls.push([scope.index, method, ...parameters]);
  }

  #within(scope: Scope): Subgraph {
    const subgraph = new Subgraph();
    STORAGE.set(subgraph, { ...storageOf(this), scope });
    return subgraph;
  }

  #ends(end: Endpoint): EdgeEnd[] {
    const { builder, scope } = storageOf(this);
    if (end instanceof Subgraph) {
      const { nodes } = storageOf(end).scope;
      return nodes.toSorted(byIndex).flatMap(({ givenName }) => this.#ends(givenName));
    }
    const { node, port } = end instanceof Object ? end : { node: end, port: undefined };
    return [{
      node: builder.node(scope, checkedName(node)),
      port: port === undefined ? undefined : plainValue(checkedName(port)),
    }];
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
    const warnings: Storage["warnings"] = [];
    // The limits that count are those of each render.
    const unbounded = { nodes: Infinity, edges: Infinity, nesting: Infinity, defaults: Infinity };
    const limits = { ...DEFAULT_LIMITS, ...unbounded };
    const header = { name: name === undefined ? name : checkedName(name), directed, strict };
    const builder = new GraphBuilder(header, limits, (...warning) => warnings.push(warning));
    const history = { origin: { options: header }, calls: [] };
    STORAGE.set(this, { builder, scope: builder.root, warnings, history });
  }

  /** Whether it is a `digraph`. */
  get directed(): boolean {
    return storageOf(this).builder.root.directed;
  }

  /** Whether two nodes have at most one edge between them. */
  get strict(): boolean {
    return storageOf(this).builder.root.strict;
  }
}

export function graphAround(builder: GraphBuilder, origin: ParsedOrigin, mending?: Mending): Graph {
  const graph = new Graph();
  const warnings: Storage["warnings"] = [];
  builder.warn = (...warning) => warnings.push(warning);
  const history = { origin, calls: [] };
  STORAGE.set(graph, { builder, scope: builder.root, warnings, history, mending });
  return graph;
}

export function historyOf(graph: Graph): History {
  return storageOf(graph).history;
}

export function mendingOf(graph: Graph): Mending | undefined {
  return storageOf(graph).mending;
}

export function indexOf(subgraph: Subgraph): number {
  return storageOf(subgraph).scope.index;
}

/** What a graph holds now, once it has passed the limits of the render that asks. */
export function sourceOf(graph: Graph, limits: Limits, warn: Warn): SourceGraph {
  const { builder, scope, warnings } = storageOf(graph);
  enforceLimit(limits, "nodes", scope.nodes.length, "nodes");
  enforceLimit(limits, "edges", scope.edges.length, "edges");
  for (const { depth, place } of preorder([scope], ({ subgraphs }) => subgraphs)) {
    enforceLimit(limits, "nesting", depth, "nested subgraphs", place);
  }
  for (const warning of warnings) warn(...warning);
  return builder.finish();
}

function storageOf(graph: Subgraph): Storage {
  return STORAGE.get(graph)!;
}

function checkedName(name: string): string {
  if (typeof name === "string") return name;
  throw new DotError("option", `a name must be a string, not ${typeof name}`);
}

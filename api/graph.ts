/** A graph's public face: statements that add to it, edits that change it, and look-ups. */

import { DotError } from "../core/model/diagnostics.ts";
import { noLimits } from "../core/model/limits.ts";
import { type ObjectKind, plainValue, type Value } from "../core/model/source/attributes.ts";
import type { GraphEditor, Handle } from "../core/model/source/editor.ts";
import { type EdgeEnd, GraphBuilder } from "../core/model/source/graph_builder.ts";
import type { Scope } from "../core/model/source/scope.ts";
import type { SourceEdge } from "../core/model/source/source_graph.ts";
import { writeScript } from "../render/formats/dot/script.ts";
import type { EdgeAttributes, GraphAttributes, NodeAttributes } from "./attribute_types.ts";
import {
  checkedName,
  type EdgeChoice,
  edgesNamed,
  edgeViewed,
  nodeIn,
  subgraphIn,
  viewToChoose,
} from "./graph_lookup.ts";
import { GraphState, stateOf, STATES } from "./graph_state.ts";
import { attributesView, type EdgeView, type NodeView, nodeView } from "./graph_views.ts";
import { type AttributeChanges, type Html, toChanges } from "./values.ts";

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

interface Storage {
  /** Shared by a graph and all its subgraphs. */
  readonly state: GraphState;
  readonly handle: Handle<Scope>;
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
    return partsOf(this).scope.givenName;
  }

  /** Its own attributes, and those that it took from its parent. */
  get attributes(): Readonly<Record<string, string | Html>> {
    return attributesView(partsOf(this).scope.attributes);
  }

  /** Its nodes, with those of its subgraphs, in the order of their creation. */
  get nodes(): readonly NodeView[] {
    const { editor, scope } = partsOf(this);
    return Object.freeze(editor.nodesOf(scope).map(nodeView));
  }

  /** The edges stated in it or in its subgraphs, in the order of their creation. */
  get edges(): readonly EdgeView[] {
    const { editor, scope } = partsOf(this);
    return Object.freeze(editor.edgesOf(scope).map((edge) => viewToChoose(editor, edge)));
  }

  /** The subgraphs directly within it. */
  get subgraphs(): readonly Subgraph[] {
    return Object.freeze(partsOf(this).scope.subgraphs.map((scope) => this.#within(scope)));
  }

  /** The node of that name, if it is here. */
  findNode(name: string): NodeView | undefined {
    const { editor, scope } = partsOf(this);
    const node = editor.builder.nodeNamed(checkedName(name));
    return node && scope.holds(node) ? nodeView(node) : undefined;
  }

  /** The edges here from `tail` to `head`, or in an undirected graph between the two. */
  findEdges(tail: string, head: string): readonly EdgeView[] {
    const { editor, scope } = partsOf(this);
    const edges = editor.edgesBetween(checkedName(tail), checkedName(head));
    return Object.freeze(
      edges.filter((edge) => scope.holds(edge)).map((edge) => viewToChoose(editor, edge)),
    );
  }

  /** The subgraph of that name at any depth within it. Of several, one of the outermost. */
  findSubgraph(name: string): Subgraph | undefined {
    const found = subgraphIn(partsOf(this).scope, checkedName(name));
    return found && this.#within(found);
  }

  /** Adds a node, or changes attributes of the one that has this name. `null` unsets one. */
  node(name: string, attributes?: AttributeChanges<NodeAttributes>): this {
    const changes = toChanges(attributes);
    return change(this, (editor, scope) => {
      editor.changeNode(editor.builder.node(scope, checkedName(name)), changes);
    });
  }

  /** Adds an edge from each tail to each head, and any node that is new. `key` names an edge. */
  edge(
    tail: Endpoint | readonly Endpoint[],
    head: Endpoint | readonly Endpoint[],
    attributes?: AttributeChanges<EdgeAttributes>,
  ): this {
    const { set, unset } = toChanges(attributes);
    const groups = [tail, head].map((ends) => [ends].flat().flatMap((end) => this.#ends(end)));
    return change(this, (editor, scope) => {
      const found = groups.map((ends) =>
        ends.map(({ name, port }): EdgeEnd => ({ node: editor.builder.node(scope, name), port }))
      );
      const unsetIn = (edge: SourceEdge): void => editor.changeEdge(edge, { set: [], unset });
      editor.builder.connect(scope, found, set, undefined, unsetIn);
    });
  }

  /** Opens a new subgraph, or the one here that has this name. `cluster…` names a cluster. */
  subgraph(name?: string): Subgraph {
    if (name !== undefined) checkedName(name);
    const { state, scope } = partsOf(this);
    return this.#within(state.change(scope, ({ builder }, scope) => builder.subgraph(scope, name)));
  }

  /** Sets attributes of this graph or subgraph, as `graph […]` does. `null` unsets one. */
  set(attributes: AttributeChanges<GraphAttributes>): this {
    return this.#changeDefaults("graph", attributes);
  }

  /** Sets attributes for the nodes that are created here from now on, as `node […]` does. */
  nodeDefaults(attributes: AttributeChanges<NodeAttributes>): this {
    return this.#changeDefaults("node", attributes);
  }

  /** Sets attributes for the edges that are created here from now on, as `edge […]` does. */
  edgeDefaults(attributes: AttributeChanges<EdgeAttributes>): this {
    return this.#changeDefaults("edge", attributes);
  }

  /**
   * Takes a node out of this subgraph. It stays in the graph around, with its edges and attributes.
   *
   * @throws {DotError} If the node is not here, or this is the whole graph.
   */
  releaseNode(name: string): this {
    return change(this, (editor, scope) => {
      if (scope.parent) return editor.release(scope, nodeIn(editor, scope, name));
      throw new DotError("option", "only a subgraph can release a node; removeNode deletes one");
    });
  }

  #changeDefaults(kind: ObjectKind, attributes: AttributeChanges): this {
    const changes = toChanges(attributes);
    return change(this, (editor, scope) => editor.changeDefaults(scope, kind, changes));
  }

  #within(scope: Scope): Subgraph {
    return attach(new Subgraph(), partsOf(this).state, scope);
  }

  /** Adds each node at once: as in DOT, a subgraph that is the head may gain the tail that way. */
  #ends(end: Endpoint): { name: string; port: Value | undefined }[] {
    if (end instanceof Subgraph) {
      const { editor, scope } = partsOf(end);
      return editor.nodesOf(scope).flatMap(({ givenName }) => this.#ends(givenName));
    }
    const { node: name, port } = end instanceof Object ? end : { node: end, port: undefined };
    change(this, ({ builder }, scope) => void builder.node(scope, checkedName(name)));
    return [{ name, port: port === undefined ? undefined : plainValue(checkedName(port)) }];
  }
}

/**
 * A graph that is built in code, or that {@link parse} returns. Rendering never changes it, and
 * after any edit it renders as if it had been written that way.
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
    adopt(this, new GraphState(builder));
  }

  /** Whether it is a `digraph`. */
  get directed(): boolean {
    return stateOf(this).editor.builder.root.directed;
  }

  /** Whether two nodes have at most one edge between them. */
  get strict(): boolean {
    return stateOf(this).editor.builder.root.strict;
  }

  /**
   * Changes attributes of one edge that the graph has shown. `null` unsets one.
   *
   * @throws {DotError} If the edge is not in the graph.
   */
  setEdge(edge: EdgeView, attributes: AttributeChanges<EdgeAttributes>): this;
  /**
   * Changes attributes of the edges between two nodes, or of the one with the attribute's `key`.
   *
   * @throws {DotError} If there is no such edge.
   */
  setEdge(tail: string, head: string, attributes: AttributeChanges<EdgeAttributes>): this;
  setEdge(...given: [EdgeView, AttributeChanges] | [string, string, AttributeChanges]): this {
    const { set, unset } = toChanges(given.length === 2 ? given[1] : given[2]);
    const key = set.find(([name]) => name === "key")?.[1].text;
    const choose = given.length === 2
      ? edgeViewed(stateOf(this).editor, given[0])
      : edgesNamed(given[0], given[1], key);
    if (given.length === 2 && key !== undefined && key !== given[0].key) {
      throw new DotError("option", "an edge's key cannot change; remove it, and add another");
    }
    const changes = { set: set.filter(([name]) => name !== "key"), unset };
    return change(this, (editor) => {
      for (const edge of choose(editor)) editor.changeEdge(edge, changes);
    });
  }

  /**
   * Removes a node, and its edges.
   *
   * @throws {DotError} If there is no such node.
   */
  removeNode(name: string): this {
    return change(this, (editor, root) => editor.remove([nodeIn(editor, root, name)]));
  }

  /**
   * Removes one edge that the graph has shown. Its nodes stay.
   *
   * @throws {DotError} If the edge is not in the graph.
   */
  removeEdge(edge: EdgeView): this;
  /**
   * Removes the edges between two nodes, or the one with that key. The nodes stay.
   *
   * @throws {DotError} If there is no such edge.
   */
  removeEdge(tail: string, head: string, key?: string): this;
  removeEdge(edgeOrTail: EdgeView | string, head?: string, key?: string): this {
    const choose: EdgeChoice = typeof edgeOrTail === "string"
      ? edgesNamed(edgeOrTail, head!, key)
      : edgeViewed(stateOf(this).editor, edgeOrTail);
    return change(this, (editor) => editor.remove(choose(editor)));
  }

  /**
   * Removes a subgraph, and those within it. Their nodes and edges stay, with their attributes.
   *
   * @throws {DotError} If the subgraph is not in the graph.
   */
  removeSubgraph(subgraph: Subgraph | string): this {
    const found = subgraph instanceof Subgraph ? subgraph : this.findSubgraph(subgraph);
    if (!found) throw new DotError("option", `there is no subgraph "${subgraph}"`);
    const { state, scope } = partsOf(found);
    if (state !== stateOf(this) || !scope.parent) {
      throw new DotError("option", "that is not a subgraph of this graph");
    }
    state.change(scope, (editor, scope) => editor.dissolve(scope));
    return this;
  }

  /** A copy that shares nothing with this graph. */
  clone(): Graph {
    return graphAround(stateOf(this).clone());
  }

  /**
   * The graph as DOT, in the order in which it was built, so that it parses back to the same graph.
   *
   * ```ts
   * import { parse } from "@dotloom/dotloom";
   *
   * const graph = parse("digraph { a -> b -> c }").removeNode("c").setEdge("a", "b", { weight: 2 });
   * console.log(graph.toString()); // digraph { a -> b [weight=2]; }
   * ```
   */
  override toString(): string {
    return writeScript(stateOf(this).editor.script());
  }
}

export function graphAround(state: GraphState): Graph {
  return adopt(new Graph(), state);
}

function adopt(graph: Graph, state: GraphState): Graph {
  STATES.set(graph, state);
  return attach(graph, state, state.editor.builder.root);
}

function attach<Part extends Subgraph>(part: Part, state: GraphState, scope: Scope): Part {
  STORAGE.set(part, { state, handle: state.editor.handleOfScope(scope) });
  return part;
}

function partsOf(part: Subgraph): { state: GraphState; editor: GraphEditor; scope: Scope } {
  const { state, handle: { target: scope } } = STORAGE.get(part)!;
  if (scope) return { state, editor: state.editor, scope };
  throw new DotError("option", "this subgraph has been removed from its graph");
}

function change<Part extends Subgraph>(
  part: Part,
  edit: (editor: GraphEditor, scope: Scope) => void,
): Part {
  const { state, scope } = partsOf(part);
  state.change(scope, edit);
  return part;
}

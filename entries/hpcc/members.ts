/** What a graph and its subgraphs can both do with their nodes and edges. */

import type * as dotloom from "../../mod.ts";
import type { Document } from "./document.ts";
import { Releasable } from "./releasable.ts";
import type { Attrs, EdgeInfo, EdgeInit, GraphInit, NodeInit, Value } from "./types.ts";
import { attributesOf, html, infoOf, inGraphvizOrder, textOf } from "./values.ts";

/** A graph or subgraph of the library's, and where it belongs. */
export interface Place {
  readonly document: Document;
  readonly part: dotloom.Subgraph;
  readonly parent?: dotloom.Subgraph;
}

/** Keeps the library's objects out of the classes' public types. */
export const PLACES = new WeakMap<Members, Place>();

export function placeOf(members: Members): Place {
  return PLACES.get(members)!;
}

/**
 * The methods that {@link Graph} and {@link Subgraph} share. One that names a node or an edge that
 * is not there does nothing. An empty `key` means the newest edge between the two nodes.
 */
export abstract class Members extends Releasable {
  /** Sets the `id` and other attributes of this graph or subgraph. */
  applyInit(init: GraphInit): this {
    placeOf(this).part.set({ id: init.id, ...attributesOf(init) });
    return this;
  }

  /** Adds a node, or finds it, and sets its `id` attribute to its name. */
  addNode(node: string | NodeInit, attrs?: Attrs, htmlAttrs?: Attrs): this {
    const init = typeof node === "string" ? { id: node, attrs, htmlAttrs } : node;
    placeOf(this).part.node(init.id, { id: init.id, ...attributesOf(init) });
    return this;
  }

  /** Adds an edge, and any of its nodes that is missing. */
  addEdge(init: EdgeInit): this;
  /** Adds an edge without a key. */
  addEdge(tail: string, head: string, attrs?: Attrs, htmlAttrs?: Attrs): this;
  /** Adds an edge with a key, or finds it. */
  addEdge(tail: string, head: string, key: string, attrs?: Attrs, htmlAttrs?: Attrs): this;
  addEdge(tail: string | EdgeInit, head = "", ...rest: (string | Attrs | undefined)[]): this {
    const key = typeof rest[0] === "string" ? rest.shift() as string : "";
    const [attrs, htmlAttrs] = rest as Attrs[];
    const init = typeof tail === "string" ? { tail, head, key, attrs, htmlAttrs } : tail;
    const attributes = { ...attributesOf(init), key: init.key || undefined };
    placeOf(this).part.edge(init.tail, init.head, attributes);
    return this;
  }

  /** Takes a node out of this graph or subgraph. */
  abstract removeNode(id: string): this;

  /** Sets an attribute of a node. `defaultValue` is for the other nodes, if none has the attribute. */
  setNodeAttr(node: string, attr: string, value: Value = "", defaultValue?: Value): this {
    return this.#setNode(node, attr, value, defaultValue);
  }

  /** As `setNodeAttr`, for an HTML-like label. */
  setNodeHtmlAttr(node: string, attr: string, value: Value, defaultValue?: Value): this {
    return this.#setNode(node, attr, html(value), defaultValue);
  }

  /** Sets an attribute of a node to be empty. */
  removeNodeAttr(node: string, attr: string): this {
    return this.setNodeAttr(node, attr);
  }

  /** An attribute of a node; empty if it has none. */
  getNodeAttr(node: string, attr: string): string {
    return textOf(placeOf(this).part.findNode(node), attr);
  }

  /** Sets an attribute of an edge. `defaultValue` is for the other edges, if none has the attribute. */
  setEdgeAttr(
    tail: string,
    head: string,
    key: string,
    attr: string,
    value: Value = "",
    defaultValue?: Value,
  ): this {
    return this.#setEdge({ tail, head, key }, attr, value, defaultValue);
  }

  /** As `setEdgeAttr`, for an HTML-like label. */
  setEdgeHtmlAttr(
    tail: string,
    head: string,
    key: string,
    attr: string,
    value: Value,
    defaultValue?: Value,
  ): this {
    return this.#setEdge({ tail, head, key }, attr, html(value), defaultValue);
  }

  /** Sets an attribute of an edge to be empty. */
  removeEdgeAttr(tail: string, head: string, key: string, attr: string): this {
    return this.setEdgeAttr(tail, head, key, attr);
  }

  /** An attribute of an edge; empty if it has none. */
  getEdgeAttr(tail: string, head: string, key: string, attr: string): string {
    return textOf(findEdge(this, { tail, head, key }), attr);
  }

  /** Sets an attribute for every node of the whole graph that lacks it, now and later. */
  setDefaultNodeAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("node", attr, value);
    return this;
  }

  /** As `setDefaultNodeAttr`, for an HTML-like label. */
  setDefaultNodeHtmlAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("node", attr, html(value));
    return this;
  }

  /** Sets an attribute for every edge of the whole graph that lacks it, now and later. */
  setDefaultEdgeAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("edge", attr, value);
    return this;
  }

  /** As `setDefaultEdgeAttr`, for an HTML-like label. */
  setDefaultEdgeHtmlAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("edge", attr, html(value));
    return this;
  }

  /** Whether it holds the node. */
  hasNode(id: string): boolean {
    return placeOf(this).part.findNode(id) !== undefined;
  }

  /** Whether it holds the edge. */
  hasEdge(tail: string, head: string, key = ""): boolean {
    return findEdge(this, { tail, head, key }) !== undefined;
  }

  /** The names of its nodes. */
  nodeNames(): string[] {
    return placeOf(this).part.nodes.map(({ name }) => name);
  }

  /** How many nodes it holds. */
  nodeCount(): number {
    return placeOf(this).part.nodes.length;
  }

  /** How many edges it holds. */
  edgeCount(): number {
    return placeOf(this).part.edges.length;
  }

  /** Its edges, by their tails and then by their heads. */
  edges(): EdgeInfo[] {
    return inGraphvizOrder(placeOf(this).part).map(infoOf);
  }

  /** The edges that start at a node. */
  outEdges(node: string): EdgeInfo[] {
    return this.edges().filter(({ tail }) => tail === node);
  }

  /** The edges that end at a node. */
  inEdges(node: string): EdgeInfo[] {
    return this.edges().filter(({ head }) => head === node);
  }

  /** The edges that start at a node, and then the others that end there. */
  nodeEdges(node: string): EdgeInfo[] {
    return [...this.outEdges(node), ...this.inEdges(node).filter(({ tail }) => tail !== node)];
  }

  /** How many edges end and start at a node. A 0 leaves those of one direction out. */
  nodeDegree(node: string, inDegree = 1, outDegree = 1): number {
    return (inDegree && this.inEdges(node).length) + (outDegree && this.outEdges(node).length);
  }

  /** Does nothing: there is no memory to free. */
  delete(): void {}

  /** As `addNode`. */
  readonly addVertex: this["addNode"] = this.addNode;
  /** As `removeNode`. */
  readonly removeVertex: this["removeNode"] = this.removeNode;
  /** As `hasNode`. */
  readonly hasVertex: this["hasNode"] = this.hasNode;
  /** As `setNodeAttr`. */
  readonly setVertexAttr: this["setNodeAttr"] = this.setNodeAttr;
  /** As `setNodeHtmlAttr`. */
  readonly setVertexHtmlAttr: this["setNodeHtmlAttr"] = this.setNodeHtmlAttr;
  /** As `removeNodeAttr`. */
  readonly removeVertexAttr: this["removeNodeAttr"] = this.removeNodeAttr;
  /** As `getNodeAttr`. */
  readonly getVertexAttr: this["getNodeAttr"] = this.getNodeAttr;
  /** As `setDefaultNodeAttr`. */
  readonly setDefaultVertexAttr: this["setDefaultNodeAttr"] = this.setDefaultNodeAttr;
  /** As `setDefaultNodeHtmlAttr`. */
  readonly setDefaultVertexHtmlAttr: this["setDefaultNodeHtmlAttr"] = this.setDefaultNodeHtmlAttr;
  /** As `nodeNames`. */
  readonly vertexNames: this["nodeNames"] = this.nodeNames;
  /** As `nodeCount`. */
  readonly vertexCount: this["nodeCount"] = this.nodeCount;
  /** As `nodeDegree`. */
  readonly vertexDegree: this["nodeDegree"] = this.nodeDegree;
  /** As `nodeEdges`. */
  readonly vertexEdges: this["nodeEdges"] = this.nodeEdges;
  /** As `outEdges`. */
  readonly outEdgesFrom: this["outEdges"] = this.outEdges;
  /** As `inEdges`. */
  readonly inEdgesTo: this["inEdges"] = this.inEdges;

  #setNode(node: string, attr: string, value: dotloom.AttributeValue, defaultValue?: Value): this {
    const { document, part } = placeOf(this);
    if (!this.hasNode(node)) return this;
    document.offerDefault("node", attr, defaultValue);
    part.node(node, { [attr]: value });
    return this;
  }

  #setEdge(
    info: EdgeInfo,
    attr: string,
    value: dotloom.AttributeValue,
    defaultValue?: Value,
  ): this {
    const { document } = placeOf(this);
    const edge = findEdge(this, info);
    if (!edge) return this;
    document.offerDefault("edge", attr, defaultValue);
    document.graph.setEdge(edge, { [attr]: value });
    return this;
  }
}

export function findEdge(
  members: Members,
  { tail, head, key }: EdgeInfo,
): dotloom.EdgeView | undefined {
  return placeOf(members).part.findEdges(tail, head).findLast((edge) => !key || edge.key === key);
}

/** `@hpcc-js/wasm-graphviz`'s builder of graphs, over the library's. */

import * as dotloom from "../../mod.ts";
import { clusterId, Document, findCluster } from "./document.ts";
import { draw, firstGraph } from "./draw.ts";
import { findEdge, Members, type Place, placeOf, PLACES } from "./members.ts";
import type { Attrs, Engine, Format, GraphInit, Options, SubgraphInit, Value } from "./types.ts";
import { html, textOf } from "./values.ts";

/** A graph, from {@link Graphviz.createGraph} or {@link Graphviz.read}. */
export class Graph extends Members {
  /** An empty graph, whose font is Arial. */
  constructor({ id = "G", type = "directed", ...init }: GraphInit = {}) {
    super();
    const kind = { directed: !type.endsWith("undirected"), strict: type.startsWith("strict") };
    const font = { fontname: "Arial" };
    const graph = new dotloom.Graph({ name: id, ...kind });
    adopt(this, graph.set(font).nodeDefaults(font).edgeDefaults(font));
    this.applyInit({ id, ...init });
  }

  /** Replaces the whole graph with the first one in the source. */
  read(dotSource: string): this {
    // Where there is none, `parse` says so.
    return adopt(this, firstGraph(dotSource) ?? dotloom.parse(dotSource));
  }

  /** Sets an attribute of the graph. `defaultValue` is for the other graphs, if none has it. */
  setGraphAttr(attr: string, value: Value = "", defaultValue?: Value): this {
    return setOwn(this, attr, value, defaultValue);
  }

  /** As `setGraphAttr`, for an HTML-like label. */
  setGraphHtmlAttr(attr: string, value: Value, defaultValue?: Value): this {
    return setOwn(this, attr, html(value), defaultValue);
  }

  /** Sets an attribute of the graph to be empty. */
  removeGraphAttr(attr: string): this {
    return this.setGraphAttr(attr);
  }

  /** An attribute of the graph; empty if it has none. */
  getGraphAttr(attr: string): string {
    return textOf(placeOf(this).part, attr);
  }

  /** Sets an attribute for the graph and every subgraph that lacks it, now and later. */
  setDefaultGraphAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("graph", attr, value);
    return this;
  }

  /** As `setDefaultGraphAttr`, for an HTML-like label. */
  setDefaultGraphHtmlAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("graph", attr, html(value));
    return this;
  }

  /** Adds the cluster `cluster_ID`, or finds it. */
  addSubgraph(cluster: string | SubgraphInit, attrs?: Attrs, htmlAttrs?: Attrs): Subgraph {
    return addCluster(
      this,
      typeof cluster === "string" ? { id: cluster, attrs, htmlAttrs } : cluster,
    );
  }

  /** The cluster, if the graph has it directly. */
  getSubgraph(id: string): Subgraph | null {
    const { document, part: parent } = placeOf(this);
    const part = findCluster(parent, id);
    return part ? subgraphAt({ document, part, parent }) : null;
  }

  /** Whether the graph has the cluster directly. */
  hasSubgraph(id: string): boolean {
    return this.getSubgraph(id) !== null;
  }

  /** The names of its direct subgraphs, without `cluster_`. */
  subgraphNames(): string[] {
    return placeOf(this).part.subgraphs.map(clusterId);
  }

  /** How many direct subgraphs it has. */
  subgraphCount(): number {
    return placeOf(this).part.subgraphs.length;
  }

  /** Removes a cluster. Its nodes and edges stay. */
  removeSubgraph(id: string): this {
    const { graph } = placeOf(this).document;
    const cluster = findCluster(graph, id);
    if (cluster) graph.removeSubgraph(cluster);
    return this;
  }

  /** Removes a node and its edges. */
  removeNode(id: string): this {
    if (this.hasNode(id)) placeOf(this).document.graph.removeNode(id);
    return this;
  }

  /** Removes an edge. */
  removeEdge(tail: string, head: string, key = ""): this {
    const edge = findEdge(this, { tail, head, key });
    if (edge) placeOf(this).document.graph.removeEdge(edge);
    return this;
  }

  /** As {@link Graphviz.layout}. */
  layout(outputFormat?: Format, layoutEngine?: Engine, options?: Options): string {
    return draw(placeOf(this).document.graph, outputFormat, layoutEngine, options);
  }

  /** The graph as DOT. */
  toDot(): string {
    return String(placeOf(this).document.graph);
  }

  /** As `toDot`. */
  write(): string {
    return this.toDot();
  }
}

/** A cluster, from `addSubgraph` or `getSubgraph`. */
export class Subgraph extends Members {
  /** Sets an attribute of the cluster. `defaultValue` is for the other graphs, if none has it. */
  setAttr(attr: string, value: Value = "", defaultValue?: Value): this {
    return setOwn(this, attr, value, defaultValue);
  }

  /** As `setAttr`, for an HTML-like label. */
  setHtmlAttr(attr: string, value: Value, defaultValue?: Value): this {
    return setOwn(this, attr, html(value), defaultValue);
  }

  /** Sets an attribute of the cluster to be empty. */
  removeAttr(attr: string): this {
    return this.setAttr(attr);
  }

  /** An attribute of the cluster; empty if it has none. */
  getAttr(attr: string): string {
    return textOf(placeOf(this).part, attr);
  }

  /** Sets an attribute for the graph and every subgraph that lacks it, now and later. */
  setDefaultAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("graph", attr, value);
    return this;
  }

  /** As `setDefaultAttr`, for an HTML-like label. */
  setDefaultHtmlAttr(attr: string, value: Value): this {
    placeOf(this).document.setDefault("graph", attr, html(value));
    return this;
  }

  /** Adds the cluster `cluster_ID`, or finds it. */
  addSubgraph(cluster: string | SubgraphInit, attrs?: Attrs, htmlAttrs?: Attrs): Subgraph {
    return addCluster(
      this,
      typeof cluster === "string" ? { id: cluster, attrs, htmlAttrs } : cluster,
    );
  }

  /** Takes a node out of the cluster. It stays in the graph. */
  removeNode(id: string): this {
    if (this.hasNode(id)) placeOf(this).part.releaseNode(id);
    return this;
  }

  /** Takes an edge out of the cluster, and makes it the newest of the graph around that. */
  removeEdge(tail: string, head: string, key = ""): this {
    const { document, parent } = placeOf(this);
    const edge = findEdge(this, { tail, head, key });
    if (!edge) return this;
    document.graph.removeEdge(edge);
    parent!.edge(edge.tail, edge.head, { ...edge.attributes, key: edge.key });
    return this;
  }
}

function adopt<Wrapper extends Graph>(wrapper: Wrapper, graph: dotloom.Graph): Wrapper {
  PLACES.set(wrapper, { document: new Document(graph), part: graph });
  return wrapper;
}

function subgraphAt(place: Place): Subgraph {
  const subgraph = new Subgraph();
  PLACES.set(subgraph, place);
  return subgraph;
}

function addCluster(outer: Members, init: SubgraphInit): Subgraph {
  const { document, part: parent } = placeOf(outer);
  return subgraphAt({ document, part: document.cluster(parent, init.id), parent }).applyInit(init);
}

function setOwn<Owner extends Members>(
  owner: Owner,
  attr: string,
  value: dotloom.AttributeValue,
  defaultValue: Value | undefined,
): Owner {
  const { document, part } = placeOf(owner);
  document.offerDefault("graph", attr, defaultValue);
  part.set({ [attr]: value });
  return owner;
}

/** Defaults as Graphviz's library declares them: for the whole graph, and for what it already has. */

import { preorder } from "../../core/model/traversal.ts";
import type * as dotloom from "../../mod.ts";

export type Kind = "graph" | "node" | "edge";

/** An object of a graph, and a way to change it. */
interface Holder {
  readonly attributes: dotloom.AttributeValues;
  set(attributes: dotloom.AttributeValues): void;
}

/** A graph of the library's, with the defaults that DOT has no place for. */
export class Document {
  /** A graph's other attributes, such as its label, are not handed down to new clusters. */
  readonly #clusterDefaults: Record<string, dotloom.AttributeValue | undefined>;

  constructor(readonly graph: dotloom.Graph) {
    this.#clusterDefaults = { ...graph.attributes };
  }

  /** Objects that already have the attribute keep their value. */
  setDefault(kind: Kind, name: string, value: dotloom.AttributeValue): void {
    const change = { [name]: value };
    for (const holder of this.#holders(kind)) {
      if (!Object.hasOwn(holder.attributes, name)) holder.set(change);
    }
    if (kind === "node") this.graph.nodeDefaults(change);
    else if (kind === "edge") this.graph.edgeDefaults(change);
    else Object.assign(this.#clusterDefaults, change);
  }

  /** A default that comes with an attribute counts only if that is its first use. */
  offerDefault(kind: Kind, name: string, value: dotloom.AttributeValue | undefined): void {
    if (value === undefined || value === "") return;
    const isUsed = this.#holders(kind).some(({ attributes }) => Object.hasOwn(attributes, name));
    if (!isUsed) this.setDefault(kind, name, value);
  }

  cluster(parent: dotloom.Subgraph, id: string): dotloom.Subgraph {
    const known = findCluster(parent, id);
    if (known) return known;
    const blanks = Object.fromEntries(Object.keys(parent.attributes).map((name) => [name, ""]));
    return parent.subgraph(CLUSTER + id).set({ ...blanks, ...this.#clusterDefaults });
  }

  #holders(kind: Kind): Holder[] {
    const { graph } = this;
    if (kind === "graph") return preorder<dotloom.Subgraph>([graph], ({ subgraphs }) => subgraphs);
    return kind === "node"
      ? graph.nodes.map(({ name, attributes }) => ({
        attributes,
        set: (to) => graph.node(name, to),
      }))
      : graph.edges.map((edge) => ({ ...edge, set: (to) => graph.setEdge(edge, to) }));
  }
}

const CLUSTER = "cluster_";

export function findCluster(parent: dotloom.Subgraph, id: string): dotloom.Subgraph | undefined {
  return parent.subgraphs.find(({ name }) => name === CLUSTER + id);
}

export function clusterId({ name = "" }: dotloom.Subgraph): string {
  return name.startsWith(CLUSTER) ? name.slice(CLUSTER.length) : name;
}

/** Several graphs as one, each in a subgraph of its own. Matches `cloneGraph` in Graphviz's gvpack. */

import type { Context } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import { DotError } from "../core/model/diagnostics.ts";
import { type ObjectKind, UNSET, type Values } from "../core/model/source/attributes.ts";
import { type Assignments, GraphBuilder } from "../core/model/source/graph_builder.ts";
import type { OpenNode, Scope } from "../core/model/source/scope.ts";
import {
  byVisitOrder,
  lineage,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../core/model/source/source_graph.ts";
import { postorder, preorder } from "../core/model/traversal.ts";

const KINDS = ["graph", "node", "edge"] as const;

export interface UnionHeader {
  readonly name: string;
  readonly attributes: Assignments;
  /** Set on every subgraph, after what is copied. */
  readonly amendments: Assignments;
}

/** With the copy of each original. A strict graph's edges may share one. */
export interface Union {
  readonly graph: SourceGraph;
  readonly nodes: ReadonlyMap<SourceNode, SourceNode>;
  readonly edges: ReadonlyMap<SourceEdge, SourceEdge>;
  readonly subgraphs: ReadonlyMap<SourceSubgraph, SourceSubgraph>;
}

/** The root has the defaults that all agree on. Every object keeps each value that it had. */
export function unionOf(
  graphs: readonly SourceGraph[],
  header: UnionHeader,
  context: Context,
): Union {
  const builder = startUnion(graphs, header, context);
  const [nodeNames, subgraphNames] = [new Names(), new Names()];
  const nodes = new Map<SourceNode, OpenNode>();
  const edges = new Map<SourceEdge, SourceEdge>();
  const subgraphs = new Map<SourceSubgraph, Scope>();
  for (const graph of graphs) {
    for (const node of graph.nodes) nodes.set(node, copyNode(builder, node, nodeNames, context));
    for (const original of preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
      const parent = original.parent ? subgraphs.get(original.parent)! : builder.root;
      const name = original.givenName && subgraphNames.claim(original.givenName);
      const scope = builder.subgraph(parent, name, original.place);
      subgraphs.set(original, scope);
      for (const kind of KINDS) builder.setDefaults(scope, kind, defaultsIn(original, graph, kind));
      builder.setDefaults(scope, "graph", header.amendments);
      for (const node of original.nodes) builder.node(scope, nodes.get(node)!.givenName);
    }
    for (const [edge, home] of homesOfEdges(graph)) {
      const [tail, head] = [nodes.get(edge.tail)!, nodes.get(edge.head)!];
      const copy = builder.edge(subgraphs.get(home)!, tail, head, undefined, edge.place)!;
      builder.setEdgeAttributes(copy, valuesOf(edge));
      edges.set(edge, copy);
    }
  }
  return { graph: builder.finish(), nodes, edges, subgraphs };
}

function startUnion(
  graphs: readonly SourceGraph[],
  { name, attributes }: UnionHeader,
  { limits, warn, corrections }: Context,
): GraphBuilder {
  const [{ directed }] = graphs;
  if (graphs.some((graph) => graph.directed !== directed)) {
    throw new DotError("option", "graphs and digraphs cannot be packed together");
  }
  const strict = graphs.every((graph) => graph.strict);
  const builder = new GraphBuilder({ name, directed, strict }, limits, warn);
  // Even the usual label is a default that the graphs must agree on.
  builder.root.defaults.node.set("label", UNSET);
  for (const kind of KINDS) {
    builder.setDefaults(
      builder.root,
      kind,
      asGraphvizCopies(commonDefaults(graphs, kind), corrections),
    );
  }
  builder.setDefaults(builder.root, "graph", attributes);
  return builder;
}

/** Hands out names, with `_gv1` and so on after those that were taken. */
class Names {
  readonly #uses = new Map<string, number>();

  claim(name: string): string {
    let count = this.#uses.get(name) ?? 0;
    let free = name;
    for (; this.#uses.has(free); count++) free = `${name}_gv${count}`;
    this.#uses.set(free, 1).set(name, Math.max(count, 1));
    return free;
  }
}

function copyNode(
  builder: GraphBuilder,
  node: SourceNode,
  names: Names,
  context: Context,
): OpenNode {
  const { givenName, attributes, place } = node;
  const copy = builder.node(builder.root, names.claim(givenName), place);
  builder.setNodeAttributes([copy], valuesOf(node));
  if (copy.givenName === givenName) return copy;

  context.warn(
    "layout",
    'several graphs have a node of one name, so later ones end in "_gv" and a number',
  );
  const label = attributes.value("label") ?? UNSET;
  const name = label.html
    ? givenName.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    : givenName;
  const text = label.text.replace(/\\./gs, (escape) => escape === "\\N" ? name : escape);
  if (text !== label.text && context.corrections.allows("lost-member")) {
    context.corrections.report("lost-member", `the output keeps the label "${givenName}"`, place);
    builder.setNodeAttributes([copy], [["label", { ...label, text }]]);
  }
  return copy;
}

/** Each edge with the first of the innermost subgraphs that hold it. */
function homesOfEdges(graph: SourceGraph): Map<SourceEdge, SourceSubgraph> {
  const homes = new Map<SourceEdge, SourceSubgraph>();
  for (const subgraph of postorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
    for (const edge of subgraph.edges.toSorted(byVisitOrder)) {
      if (!homes.has(edge)) homes.set(edge, subgraph);
    }
  }
  return homes;
}

function commonDefaults([first, ...others]: readonly SourceGraph[], kind: ObjectKind): Assignments {
  return [...first.defaults[kind]].filter(([name, { text }]) =>
    text !== "" && others.every(({ defaults }) => defaults[kind].get(name)?.text === text)
  );
}

/** Graphviz turns HTML into plain text in the root, and so draws a title's markup. */
function asGraphvizCopies(defaults: Assignments, { allows, report }: Corrections): Assignments {
  if (!allows("lost-member")) {
    return defaults.map(([name, value]) => [name, { ...value, html: false }]);
  }
  for (const [name, { html, place }] of defaults) {
    if (html) report("lost-member", `the output keeps ${name} as HTML`, place);
  }
  return defaults;
}

/** A value for every attribute that the graph declares, so that the union's root gives it none. */
function defaultsIn(subgraph: SourceSubgraph, graph: SourceGraph, kind: ObjectKind): Assignments {
  if (kind === "graph") return valuesOf(subgraph);
  const layers: Values[] = lineage(subgraph).map(({ defaults }) => defaults[kind]);
  return Array.from(graph.defaults[kind].keys(), (name) => [
    name,
    layers.find((values) => values.has(name))!.get(name)!,
  ]);
}

function valuesOf({ attributes }: SourceNode | SourceEdge | SourceSubgraph): Assignments {
  return Array.from(attributes.declared.keys(), (name) => [name, attributes.value(name)!]);
}

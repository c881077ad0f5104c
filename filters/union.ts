/** Several graphs as one, each in a subgraph of its own. Matches `cloneGraph` in Graphviz's gvpack. */

import type { Context } from "../core/model/context.ts";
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
  /** Set on each subgraph, after what is copied. */
  readonly amendments: (original: SourceSubgraph) => Assignments;
}

/** The root has the defaults that all agree on. Every object keeps each value that it had. */
export function unionOf(
  graphs: readonly SourceGraph[],
  header: UnionHeader,
  context: Context,
): SourceGraph {
  const [{ directed }] = graphs;
  if (graphs.some((graph) => graph.directed !== directed)) {
    throw new DotError("option", "graphs and digraphs cannot be packed together");
  }
  const strict = graphs.every((graph) => graph.strict);
  const builder = new GraphBuilder(
    { name: header.name, directed, strict },
    context.limits,
    context.warn,
  );
  builder.root.defaults.node.set("label", UNSET);
  for (const kind of KINDS) builder.setDefaults(builder.root, kind, commonDefaults(graphs, kind));
  builder.setDefaults(builder.root, "graph", header.attributes);

  const names = { node: new Names(), subgraph: new Names() };
  for (const graph of graphs) {
    const nodes = graph.nodes.map((node) => copyNode(builder, node, names.node, context));
    const scopes = new Map<SourceSubgraph | undefined, Scope>([[undefined, builder.root]]);
    for (const original of preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
      const name = original.givenName && names.subgraph.claim(original.givenName);
      const scope = builder.subgraph(scopes.get(original.parent)!, name, original.place);
      scopes.set(original, scope);
      for (const kind of KINDS) builder.setDefaults(scope, kind, defaultsIn(original, graph, kind));
      builder.setDefaults(scope, "graph", header.amendments(original));
      for (const { index } of original.nodes) builder.node(scope, nodes[index].givenName);
    }
    for (const [edge, home] of homesOfEdges(graph)) {
      const ends = [edge.tail, edge.head].map((
        { index },
      ) => [{ node: nodes[index], port: undefined }]);
      builder.connect(scopes.get(home)!, ends, valuesOf(edge), edge.place);
    }
  }
  return builder.finish();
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

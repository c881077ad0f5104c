/** Attributes given from outside a graph, as `-G`, `-N` and `-E` give them. */

import { Attributes, type ObjectKind, type Value, type Values } from "./attributes.ts";
import type { SourceEdge, SourceGraph, SourceNode, SourceSubgraph } from "./source_graph.ts";
import { postorder } from "./traversal.ts";

export type Presets = Readonly<Record<ObjectKind, Values>>;

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * The graph as it would be had the presets been the root's defaults from the start, fixed against
 * the root's own default statements. Subgraphs' defaults and objects' own values still win.
 */
export function withPresets(graph: SourceGraph, presets: Presets): SourceGraph {
  if (Object.values(presets).every((values) => values.size === 0)) return graph;
  const graphValues = new Overlay(graph.defaults.graph, presets.graph);
  const nodeValues = new Overlay(graph.defaults.node, presets.node);
  const edgeValues = new Overlay(graph.defaults.edge, presets.edge);

  const nodes = graph.nodes.map((node): Writable<SourceNode> => ({
    ...node,
    attributes: nodeValues.apply(node.attributes),
  }));
  const edges = graph.edges.map((edge): SourceEdge => ({
    ...edge,
    tail: nodes[edge.tail.index],
    head: nodes[edge.head.index],
    attributes: edgeValues.apply(edge.attributes),
  }));
  for (const node of nodes) {
    node.outEdges = node.outEdges.map(({ index }) => edges[index]);
    node.inEdges = node.inEdges.map(({ index }) => edges[index]);
  }

  const copies: Writable<SourceSubgraph>[] = [];
  for (const original of postorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
    const { index, name, givenName, place, defaults } = original;
    const copy = {
      ...{ index, name, givenName, place, parent: undefined },
      subgraphs: original.subgraphs.map(({ index }) => copies[index]),
      nodes: original.nodes.map(({ index }) => nodes[index]),
      edges: original.edges.map(({ index }) => edges[index]),
      attributes: graphValues.apply(original.attributes),
      defaults: original.parent
        ? { ...defaults, graph: graphValues.withoutOverridden(defaults.graph) }
        : { graph: graphValues.declared, node: nodeValues.declared, edge: edgeValues.declared },
    };
    for (const child of copy.subgraphs) child.parent = copy;
    copies[index] = copy;
  }
  return Object.assign(copies[0], { directed: graph.directed, strict: graph.strict });
}

/** The presets for one kind of object, laid over each set of defaults once. */
class Overlay {
  readonly declared: Values;
  readonly #presets: Values;
  readonly #overlaid = new Map<Values, Values>();

  constructor(declared: Values, presets: Values) {
    this.#presets = presets;
    this.declared = this.#over(declared);
  }

  apply({ inherited, own }: Attributes): Attributes {
    return new Attributes(this.declared, this.#over(inherited), own);
  }

  withoutOverridden(values: Values): Map<string, Value> {
    return new Map(
      [...values].filter(([name, value]) => !(value.rootDefault && this.#presets.has(name))),
    );
  }

  #over(values: Values): Values {
    const result = this.#overlaid.get(values) ??
      new Map([...this.#presets, ...this.withoutOverridden(values)]);
    this.#overlaid.set(values, result);
    return result;
  }
}

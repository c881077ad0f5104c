/** Attributes given from outside a graph, as `-G`, `-N` and `-E` give them. */

import { Attributes, type ObjectKind, type Value, type Values } from "./attributes.ts";
import { restateGraph } from "./rebuild.ts";
import type { SourceGraph } from "./source_graph.ts";

export type Presets = Readonly<Record<ObjectKind, Values>>;

/**
 * The graph as it would be had the presets been the root's defaults from the start, fixed against
 * the root's own default statements. Subgraphs' defaults and objects' own values still win.
 */
export function withPresets(graph: SourceGraph, presets: Presets): SourceGraph {
  if (Object.values(presets).every((values) => values.size === 0)) return graph;
  const graphValues = new Overlay(graph.defaults.graph, presets.graph);
  const nodeValues = new Overlay(graph.defaults.node, presets.node);
  const edgeValues = new Overlay(graph.defaults.edge, presets.edge);

  return restateGraph(graph, {
    node: ({ attributes }) => nodeValues.apply(attributes),
    edge: ({ attributes }) => edgeValues.apply(attributes),
    subgraph: ({ attributes, defaults, parent }) => ({
      attributes: graphValues.apply(attributes),
      defaults: parent
        ? { ...defaults, graph: graphValues.withoutOverridden(defaults.graph) }
        : { graph: graphValues.declared, node: nodeValues.declared, edge: edgeValues.declared },
    }),
  });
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

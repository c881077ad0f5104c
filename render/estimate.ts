/** How much text a graph will come to, known before anything is sized or drawn. */

import type { Attributes, Values } from "../core/model/source/attributes.ts";
import type { SourceGraph, SourceSubgraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";

const MARKUP_PER_OBJECT = 100;
/** A table cell, record field, line or colour of a list becomes an element of its own. */
const MARKUP_PER_PART = 100;
const PART = /[<|:\n]|\\(?![\0-Z])/g;
const ESCAPE = /\\(?=[\0-Z])/g;

/** What some values cost each object that has them. */
interface Weight {
  readonly length: number;
  /** Escapes such as `\N`, each of which may repeat a name. */
  readonly escapes: number;
}

/** Defaults are what lets a short source ask for a long output: each object repeats them. */
export function estimateOutput(graph: SourceGraph): number {
  const shared = new Map<Values, Weight>();
  let total = 0;
  const add = ({ inherited, own }: Attributes, nameLength: number): void => {
    let defaults = shared.get(inherited);
    if (!defaults) shared.set(inherited, defaults = weigh(inherited));
    const { length, escapes } = own ? weigh(own) : { length: 0, escapes: 0 };
    total += MARKUP_PER_OBJECT + defaults.length + length +
      (1 + defaults.escapes + escapes) * (nameLength + graph.name.length);
  };
  for (const { attributes, name } of preorder<SourceSubgraph>([graph], (each) => each.subgraphs)) {
    add(attributes, name.length);
  }
  for (const { attributes, name } of graph.nodes) add(attributes, name.length);
  for (const { attributes, tail, head } of graph.edges) {
    add(attributes, tail.name.length + head.name.length);
  }
  return total;
}

function weigh(values: Values): Weight {
  let length = 0;
  let escapes = 0;
  for (const [name, { text }] of values) {
    length += name.length + text.length;
    length += MARKUP_PER_PART * (text.match(PART)?.length ?? 0);
    if (text.includes("\\")) escapes += text.match(ESCAPE)?.length ?? 0;
  }
  return { length, escapes };
}

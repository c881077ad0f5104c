/**
 * The ids of finished markup, in which a link can refer to one that comes later. Patterns are
 * enough to find them: a quote in the graph's own text is always escaped.
 */

import type { Context } from "../../core/model/context.ts";
import { enforceLimit } from "../../core/model/limits.ts";
import {
  endsOf,
  type SourceGraph,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import { resolveReferences } from "./xml.ts";

const ID = / id="[^"]*/g;
const ID_OR_REFERENCE = /( id="|<a xlink:href="#|<textPath xlink:href="#| fill="url\(#)([^"]*)/g;

/** Where an id stands: on its element, in a link, or where a gradient or path is put to use. */
type Use = "element" | "link" | "definition";

/** As a parser reads them. */
export function idsIn(markup: string): string[] {
  return (markup.match(ID) ?? []).map((found) => keyOf(found.slice(' id="'.length)));
}

/** @param rename Takes an id as it is written, and last as a parser reads it. */
export function replaceIds(
  markup: string,
  rename: (id: string, use: Use, key: string) => string,
): string {
  return markup.replace(ID_OR_REFERENCE, (_, lead: string, value: string) => {
    const id = lead.endsWith("(#") ? value.slice(0, -1) : value;
    const use = lead === ' id="' ? "element" : lead.startsWith("<a") ? "link" : "definition";
    return lead + rename(id, use, keyOf(id)) + value.slice(id.length);
  });
}

/** Gives a number to each id that was used before: `ground`, `ground_2`. */
export function withUniqueIds(markup: string, graph: SourceGraph, context: Context): string {
  const { corrections, limits } = context;
  if (!corrections.allows("duplicate-id")) return markup;
  const ids = idsIn(markup);
  const written = new Set(ids);
  if (written.size === ids.length) return markup;

  const spared = context.exact ? new Set() : chosenSerials(graph);
  const numbers = new Map<string, number>();
  const renamed = replaceIds(markup, (id, use, key) => {
    if (use === "link" || spared.has(key)) return id;
    // A gradient or a path is used right after it is defined, so the latest number is its own.
    let number = numbers.get(key) ?? 0;
    if (use === "element") {
      do number++; while (number > 1 && written.has(`${key}_${number}`));
      numbers.set(key, number);
    }
    if (number <= 1) return id;
    corrections.report("duplicate-id", `the id "${key}" is numbered where it is used again`);
    return `${id}_${number}`;
  });
  enforceLimit(limits, "outputLength", renamed.length, "characters of output");
  return renamed;
}

/**
 * Ids such as `node1` that one object states, with those of their links. An author who takes up
 * the generated series has scripts that look for it, so neither holder of such an id is renamed.
 */
function chosenSerials(graph: SourceGraph): Set<string> {
  const subgraphs = preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs);
  const counts = new Map<string, number>();
  for (const { attributes } of [...subgraphs, ...endsOf(graph), ...graph.edges]) {
    const id = attributes.text("id");
    if (/^(?:node|edge|clust)\d+$/.test(id)) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return new Set([...counts].flatMap(([id, count]) => count === 1 ? [id, `a_${id}`] : []));
}

function keyOf(id: string): string {
  return id.includes("&") ? resolveReferences(id) : id;
}

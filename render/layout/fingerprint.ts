/** Hashes by which `previous` tells an edited graph, or a layout whose nodes were moved by hand. */

import type { SourceGraph, SourceSubgraph } from "../../core/model/source/source_graph.ts";
import { isCosmetic } from "../../core/model/memory.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import type { LayoutNode } from "./types.ts";

export interface Fingerprint {
  readonly graph: string;
  readonly places: string;
  /** Nothing for a layout that an engine made afresh. */
  readonly debt: number | undefined;
}

export function fingerprintOf(
  graph: SourceGraph,
  nodes: readonly LayoutNode[],
  debt: number | undefined,
): string {
  const hashes = `${hashGraph(graph)}-${hashPlaces(nodes)}`;
  return debt === undefined ? hashes : `${hashes}-${Math.max(Math.round(100 * debt), 0)}`;
}

export function readFingerprint(text: unknown): Fingerprint {
  const [graph, places, debt] = String(text).split("-");
  return { graph, places, debt: debt === undefined ? undefined : Number(debt) / 100 || 0 };
}

/** Of all that the graph states, but for what takes no room. */
export function hashGraph(graph: SourceGraph): string {
  const hash = new Hash().add("", graph.directed);
  const addAttributes = (attributes: Attributes): void => {
    for (const [name, { text, html }] of attributes.stated()) {
      if (!isCosmetic(name)) hash.add(name).add(text, html);
    }
  };
  for (const { givenName, attributes } of graph.nodes) {
    hash.add(givenName, true);
    addAttributes(attributes);
  }
  for (const { tail, head, key = "", attributes } of graph.edges) {
    hash.add(`${tail.index} ${head.index} ${key}`, true);
    addAttributes(attributes);
  }
  for (const each of preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
    hash.add(`${each.givenName} ${each.parent?.index} ${each.nodes.map(({ index }) => index)}`);
    addAttributes(each.attributes);
  }
  return hash.toString();
}

export function hashPlaces(nodes: readonly LayoutNode[]): string {
  const hash = new Hash();
  for (const { x, y, width, height } of nodes) hash.add(`${x} ${y} ${width} ${height}`);
  return hash.toString();
}

/** Two lanes of FNV-1a with different primes, since one has too few bits to trust. */
class Hash {
  #high = 0x811c9dc5 | 0;
  #low = 0x1b873593;

  /** @param mark Ends the text differently. */
  add(text: string, mark = false): this {
    for (let at = 0; at <= text.length; at++) {
      const unit = at < text.length ? text.charCodeAt(at) : mark ? -2 : -1;
      this.#high = Math.imul(this.#high ^ unit, 0x01000193);
      this.#low = Math.imul(this.#low ^ unit, 0x5bd1e995) ^ (this.#high >>> 15);
    }
    return this;
  }

  toString(): string {
    return [this.#high, this.#low].map((lane) => (lane >>> 0).toString(36)).join("");
  }
}

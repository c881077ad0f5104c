/** What Graphviz loses of a graph as it writes it. Each method tells a writer what to keep. */

import type { Corrections } from "../../../core/model/corrections.ts";
import type { Place } from "../../../core/model/diagnostics.ts";
import {
  isCluster,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";

export class Losses {
  readonly #graph: SourceGraph;
  readonly #corrections: Corrections;
  #sharedNames: Set<string> | undefined;

  constructor(graph: SourceGraph, corrections: Corrections) {
    this.#graph = graph;
    this.#corrections = corrections;
  }

  /** Whether to keep what a writer has found that it would lose. */
  keeps(what: string, place?: Place): boolean {
    if (!this.#corrections.allows("lost-member")) return false;
    this.#corrections.report("lost-member", `the output keeps ${what}`, place);
    return true;
  }

  /** Graphviz has a serial number in place of a name that starts with `%`. */
  nameOf({ name, givenName, place }: SourceNode | SourceSubgraph): string {
    const isLost = name !== givenName && givenName?.[0] === "%";
    return isLost && this.keeps(`the name "${givenName}"`, place) ? givenName : name;
  }

  /** The name to write after `graph` or `subgraph`, if any. Graphviz drops one with a `%`. */
  titleOf({ name, givenName, place }: SourceSubgraph): string | undefined {
    if (name[0] !== "%") return name;
    return givenName && this.keeps(`the name "${givenName}"`, place) ? givenName : undefined;
  }

  /** Likewise for an edge's key. */
  keyOf({ key, place }: SourceEdge): string | undefined {
    return key && (key[0] !== "%" || this.keeps(`the key "${key}"`, place)) ? key : undefined;
  }

  /** Whether a subgraph without a name or settings of its own means something all the same. */
  keepsBraces(subgraph: SourceSubgraph, parent: SourceSubgraph): boolean {
    const isRankSet = subgraph.attributes.text("rank") !== "" &&
      (!parent.parent || isCluster(parent));
    const matters = isRankSet || isCluster(subgraph) ||
      subgraph.subgraphs.some(({ givenName }) => givenName && this.#isShared(givenName));
    return matters && this.keeps("a subgraph that has no name", subgraph.place);
  }

  /** Two subgraphs of one name become one if they come to share a parent. */
  #isShared(name: string): boolean {
    if (!this.#sharedNames) {
      const seen = new Set<string>();
      this.#sharedNames = new Set();
      for (const { givenName = "" } of preorder(this.#graph.subgraphs, (each) => each.subgraphs)) {
        (seen.has(givenName) ? this.#sharedNames : seen).add(givenName);
      }
    }
    return this.#sharedNames.has(name);
  }
}

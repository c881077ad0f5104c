/** Chooses each component's root, by the `root` attribute of the graph or of its nodes. */

import type { Warn } from "../../core/model/diagnostics.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";

/** If `root` is declared but selects no node, the chosen one is written back for the output. */
export class Roots {
  readonly #drawing: Drawing;
  #ofGraph: SourceNode | undefined;

  constructor(drawing: Drawing, warn: Warn) {
    const { attributes, nodes } = drawing.graph;
    const name = attributes.text("root");
    this.#drawing = drawing;
    this.#ofGraph = name ? nodes.find(({ givenName }) => givenName === name) : undefined;
    if (name && !this.#ofGraph) {
      const cause = `root names "${name}", which is not a node, so twopi chooses a root itself`;
      warn("attribute", cause, attributes.place("root"));
    }
  }

  /** The index of a component's root: the graph's, or the first with `root=true`, or the centre. */
  choose(nodes: readonly SourceNode[], findCenter: () => number): number {
    const { graph, nodes: drawn } = this.#drawing;
    const given = nodes.find((node) => node === this.#ofGraph) ??
      nodes.find(({ attributes }) => attributes.flag("root"));
    if (!given && nodes.length === 1) return 0;

    const root = given ?? nodes[findCenter()];
    this.#drawing.chosenAttributes ??= [];
    const chosen = this.#drawing.chosenAttributes;
    if (!this.#ofGraph && graph.defaults.graph.has("root")) {
      this.#ofGraph = root;
      chosen.push({ kind: "graph", owner: graph, name: "root", text: root.name });
    }
    const isOneOfSeveral = nodes.length < drawn.length;
    if (graph.defaults.node.has("root") && (!given || (isOneOfSeveral && root === this.#ofGraph))) {
      chosen.push({ kind: "node", owner: root, name: "root", text: "1" });
    }
    return nodes.indexOf(root);
  }
}

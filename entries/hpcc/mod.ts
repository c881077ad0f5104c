/**
 * The API of `@hpcc-js/wasm-graphviz`, so that an import or an alias moves its users over.
 *
 * ```ts
 * import { Graphviz } from "@dotloom/dotloom/hpcc";
 *
 * const graphviz = await Graphviz.load();
 * console.log(graphviz.dot("digraph { a -> b }")); // <?xml … </svg>
 * ```
 *
 * @module
 */

import { readCatalogue } from "../../core/model/source/catalogue.ts";
import { graphvizVersion } from "../viz/mod.ts";
import { draw, firstGraph } from "./draw.ts";
import { breakCycles, reduce, spread } from "./filters.ts";
import { Graph } from "./graph.ts";
import { Releasable } from "./releasable.ts";
import type {
  AcyclicResult,
  Engine,
  Format,
  GraphInit,
  GraphType,
  Options,
  TredResult,
} from "./types.ts";

export { Graph, Subgraph } from "./graph.ts";
export type { Members } from "./members.ts";
export type { Releasable } from "./releasable.ts";
export type * from "./types.ts";

/** The names of a graph's attributes. */
export const GRAPH_DOT_ATTRS: readonly string[] = /* @__PURE__ */ attributesFor("G");

/** The names of a cluster's attributes. */
export const CLUSTER_DOT_ATTRS: readonly string[] = /* @__PURE__ */ attributesFor("C");

/** The names of a node's attributes. */
export const NODE_DOT_ATTRS: readonly string[] = /* @__PURE__ */ attributesFor("N");

/** The names of an edge's attributes. */
export const EDGE_DOT_ATTRS: readonly string[] = /* @__PURE__ */ attributesFor("E");

function attributesFor(kind: string): string[] {
  return [...readCatalogue().values()]
    .filter(({ objects }) => objects.includes(kind)).map(({ name }) => name).sort();
}

/**
 * Lays graphs out, filters them and builds them. A call takes the first graph of its source. It
 * gives empty results if there is none, and throws a `DotError` if that graph is wrong.
 */
export class Graphviz extends Releasable {
  private constructor() {
    super();
  }

  /** Resolves at once, since there is nothing to load. */
  static load(): Promise<Graphviz> {
    return Promise.resolve(new Graphviz());
  }

  /** Does nothing: there is no memory to free. */
  static unload(): void {}

  /** As `unload`. */
  dispose(): void {}

  /** The version of Graphviz whose picture is drawn. */
  version(): string {
    return graphvizVersion;
  }

  /** Lays a graph out and writes it: as SVG by dot, unless told otherwise. */
  layout(
    dotSource: string,
    outputFormat?: Format,
    layoutEngine?: Engine,
    options?: Options,
  ): string {
    const graph = firstGraph(dotSource, options);
    return graph ? draw(graph, outputFormat, layoutEngine, options) : "";
  }

  /** As `layout`, by circo. */
  circo(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "circo", options);
  }

  /** As `layout`, by dot. */
  dot(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "dot", options);
  }

  /** As `layout`, by fdp. */
  fdp(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "fdp", options);
  }

  /** As `layout`, by sfdp. */
  sfdp(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "sfdp", options);
  }

  /** As `layout`, by neato. */
  neato(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "neato", options);
  }

  /** As `layout`, by osage. */
  osage(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "osage", options);
  }

  /** As `layout`, by patchwork. */
  patchwork(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "patchwork", options);
  }

  /** As `layout`, by twopi. */
  twopi(dotSource: string, outputFormat?: Format, options?: Options): string {
    return this.layout(dotSource, outputFormat, "twopi", options);
  }

  /** DOT with the edges routed between the given positions of the nodes. */
  nop(dotSource: string): string {
    return this.layout(dotSource, "dot", "nop");
  }

  /** As `nop`, but the given positions of edges stay too. */
  nop2(dotSource: string): string {
    return this.layout(dotSource, "dot", "nop2");
  }

  /** Reverses enough edges of a digraph to leave no cycle. The result says all that `verbose` would. */
  acyclic(dotSource: string, doWrite = false, _verbose = false): AcyclicResult {
    return breakCycles(dotSource, doWrite);
  }

  /** Removes each edge of a digraph whose head can be reached by another way. */
  tred(dotSource: string, verbose = false, printRemovedEdges = false): TredResult {
    return reduce(dotSource, verbose, printRemovedEdges);
  }

  /** Spreads leaves and lone nodes over several ranks, as `unflatten -l -f -c` does. */
  unflatten(dotSource: string, maxMinlen = 0, doFans = false, chainLimit = 0): string {
    return spread(dotSource, { stagger: maxMinlen, fanout: doFans, chain: chainLimit });
  }

  /** An empty graph to build on. */
  createGraph(graph?: string | GraphInit, type?: GraphType): Graph {
    return new Graph(typeof graph === "object" ? graph : { id: graph, type });
  }

  /** A graph to query and change. It throws if the source holds none. */
  read(dotSource: string): Graph {
    return new Graph().read(dotSource);
  }
}

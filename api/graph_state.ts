/** What a `Graph` holds, and what a render takes from it. */

import type { Context } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import { DotError, type Warn } from "../core/model/diagnostics.ts";
import { enforceLimit } from "../core/model/limits.ts";
import { GraphEditor } from "../core/model/source/editor.ts";
import type { GraphBuilder } from "../core/model/source/graph_builder.ts";
import type { Scope } from "../core/model/source/scope.ts";
import { perform, type Script } from "../core/model/source/script.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
import type { ParseOptions } from "./options.ts";

type Warning = Parameters<Warn>;
export type Report = Parameters<Corrections["report"]>;

/** The corrections that were made while a graph's source was read. */
export interface Mending {
  readonly reports: readonly Report[];
  /** Who has heard of them already. */
  readonly listener?: ParseOptions["onWarning"];
  /** Reads the same graph without them, unless there were none or it was read exactly. */
  readonly readExactly?: () => GraphBuilder | undefined;
}

/** All that one render needs of a graph, as data that can cross to another thread. */
export interface PackedGraph {
  readonly script: Script;
  readonly warnings: readonly Warning[];
  readonly reports: readonly Report[];
}

type Asking = Pick<ParseOptions, "exact" | "onWarning">;

/** The state behind each `Graph`, which its users cannot reach. */
export const STATES: WeakMap<object, GraphState> = new WeakMap();

export function stateOf(graph: object): GraphState {
  return STATES.get(graph)!;
}

export class GraphState {
  readonly editor: GraphEditor;
  /** What statements warned of, kept for a render that has somewhere to report it. */
  readonly #warnings: Warning[];
  readonly #mending: Mending;
  /**
   * The graph as an exact render must see it, or why there is none. It is read when it is first
   * needed, which is at the latest with the first change, and every change is made to both.
   */
  #exactTwin: GraphState | DotError | undefined;

  constructor(builder: GraphBuilder, mending: Mending = { reports: [] }, warnings: Warning[] = []) {
    this.editor = new GraphEditor(builder);
    this.#warnings = warnings;
    this.#mending = mending;
    builder.warn = (...warning) => warnings.push(warning);
  }

  static unpack({ script, warnings, reports }: PackedGraph): GraphState {
    return new GraphState(built(script), { reports }, [...warnings]);
  }

  clone(): GraphState {
    const copy = new GraphState(built(this.editor.script()), this.#mending, [...this.#warnings]);
    const twin = this.#exactTwin;
    copy.#exactTwin = twin instanceof GraphState ? twin.clone() : twin;
    return copy;
  }

  /**
   * The one way to change a graph. `edit` may run twice, and must use only its arguments. If it
   * throws, it has changed nothing.
   */
  change<T>(scope: Scope, edit: (editor: GraphEditor, scope: Scope) => T): T {
    const result = edit(this.editor, scope);
    const twin = this.#twin();
    if (!(twin instanceof GraphState)) return result;
    try {
      const counterpart = twin.editor.builder.scopes.at(scope.index);
      if (counterpart) edit(twin.editor, counterpart);
      else this.#exactTwin = lostWhenExact("the subgraph that was changed");
    } catch (error) {
      if (!(error instanceof DotError)) throw error;
      this.#exactTwin = lostWhenExact("the part that was changed");
    }
    return result;
  }

  /** What the graph holds now, once it has passed the limits of the render that asks. */
  sourceFor(options: Asking, { limits, warn, corrections }: Context): SourceGraph {
    const { state, reports } = this.#asAsked(options);
    for (const report of reports) corrections.report(...report);
    const builder = state.editor.tidy();
    const root: Scope = builder.root;
    enforceLimit(limits, "nodes", root.nodes.length, "nodes");
    enforceLimit(limits, "edges", root.edges.length, "edges");
    for (const { depth, place } of preorder([root], ({ subgraphs }) => subgraphs)) {
      enforceLimit(limits, "nesting", depth, "nested subgraphs", place);
    }
    for (const warning of state.#warnings) warn(...warning);
    return builder.finish();
  }

  packFor(options: Asking): PackedGraph {
    const { state, reports } = this.#asAsked(options);
    return { script: state.editor.script(), warnings: [...state.#warnings], reports };
  }

  /** A render hears of the corrections that parsing made, and an exact one does without them. */
  #asAsked({ exact, onWarning }: Asking): { state: GraphState; reports: readonly Report[] } {
    const twin = exact ? this.#twin() : undefined;
    if (twin instanceof DotError) throw twin;
    if (twin) return { state: twin, reports: [] };
    const { reports, listener } = this.#mending;
    return { state: this, reports: listener === onWarning ? [] : reports };
  }

  #twin(): GraphState | DotError | undefined {
    const { readExactly } = this.#mending;
    if (this.#exactTwin || !readExactly) return this.#exactTwin;
    try {
      const builder = readExactly();
      return this.#exactTwin = builder ? new GraphState(builder) : lostWhenExact("this graph");
    } catch (error) {
      if (!(error instanceof DotError)) throw error;
      return this.#exactTwin = error;
    }
  }
}

/** What its statements warn of is among the warnings of the graph that it came from. */
function built(script: Script): GraphBuilder {
  return perform(script, () => {}).builder;
}

function lostWhenExact(what: string): DotError {
  return new DotError("syntax", `without corrections, the source does not hold ${what}`);
}

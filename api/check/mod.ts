import { checkAttributes } from "./attributes.ts";
import { checkLabels } from "./labels.ts";
import { extendContext } from "../extras/context.ts";
import type { Context } from "../../core/model/context.ts";
import { type Diagnostic, diagnosticOf, DotError } from "../../core/model/diagnostics.ts";
import { withDecimalPoints } from "../../core/model/source/decimal_commas.ts";
import { withPresets } from "../../core/model/source/presets.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { stateOf } from "../graph_state.ts";
import { emptySource, type Input, isGraph, readAll } from "../input.ts";
import { contextOf, type LayoutOptions, presetsOf } from "../options.ts";
import { partNamed } from "../parts.ts";
import { engines } from "../engines.ts";

/**
 * Every error, warning and correction that can be found without a layout, in a `Graph` or in all
 * graphs of a source, by position. It never throws. `engine` says which engine's attributes to expect.
 *
 * ```ts
 * import { check } from "@dotloom/dotloom";
 *
 * for (const { line, severity, message } of check("digraph {\n a -> ;\n b [shape=cirlce]\n}")) {
 *   console.log(line, severity, message);
 * }
 * ```
 *
 * ```text
 * 2 error expected a node or subgraph, found ";"
 * 3 warning the shape "cirlce" is unknown, and is drawn as a box; did you mean "circle"?
 * ```
 */
export function check<EngineGiven extends string = string>(
  input: Input,
  options: LayoutOptions<EngineGiven> = {},
): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  const note = (diagnostic: Diagnostic): void =>
    void found.set(JSON.stringify(diagnostic), diagnostic);
  const onError = (error: DotError): void => note(diagnosticOf(error));
  /** A fault of one object leaves the others to be checked, but running out of budget does not. */
  const attempt = <T>(step: () => T): T | undefined => {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof DotError) || error.code !== "label") throw error;
      onError(error);
    }
  };

  try {
    const context = extendContext(contextOf({ ...options, onWarning: note }), options);
    const presets = presetsOf(options);
    const charset = options.charset ?? presets.graph.get("charset")?.text;
    const graphs = isGraph(input)
      ? [stateOf(input).sourceFor({ exact: options.exact, onWarning: note }, context)]
      : readAll(input, { ...context, onError }, charset).map((builder) => builder.finish());
    if (graphs.length === 0) onError(emptySource());
    for (const stated of graphs) {
      const graph = withDecimalPoints(withPresets(stated, presets), context);
      checkLabels(graph, withoutImages(context, options), attempt);
      checkAttributes(graph, engineFor(graph, options.engine ?? "dot"), context);
    }
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
    onError(error);
  }
  return [...found.values()]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

function engineFor({ attributes }: SourceGraph, asked: string): string {
  const name = attributes.text("layout", asked).toLowerCase();
  return partNamed(engines, name, attributes.place("layout")).names[0];
}

/** A caller that gives no images is not asking whether they exist. */
function withoutImages(context: Context, { images }: LayoutOptions): Context {
  return images ? context : { ...context, imageSize: () => ({ width: 0, height: 0 }) };
}

/** Engines and formats as values. What they do stays private, so that it is free to change. */

import type { Context } from "../core/model/context.ts";
import { DotError, type Place } from "../core/model/diagnostics.ts";
import type { Drawing } from "../core/model/drawn/drawing.ts";
import type { LayOut, Traits, Write } from "../core/model/pipeline.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import type { LayoutOptions, RenderOptions } from "./options.ts";

/** A layout engine, to hand to {@link createRenderer}. */
export interface Engine {
  /** Tells engines from formats. */
  readonly kind: "engine";
  /** What the `engine` option and the `layout` attribute call it. */
  readonly names: readonly string[];
}

/** An output format, to hand to {@link createRenderer}. */
export interface Format {
  /** Tells formats from engines. */
  readonly kind: "format";
  /** What the `format` option calls it. */
  readonly names: readonly string[];
}

/** The code behind some options, to hand to {@link createRenderer}. */
export interface Extras {
  /** Tells it from engines and formats. */
  readonly kind: "extras";
}

export interface WorkingExtras extends Extras {
  readonly extend: (context: Context, options: RenderOptions) => Context;
  /** Takes the engine's place where `previous`, `positions` or `sizes` is given. */
  readonly layOut: (
    graph: SourceGraph,
    engine: WorkingEngine,
    options: LayoutOptions,
    context: Context,
  ) => Drawing;
}

export interface WorkingEngine extends Engine, Traits {
  readonly layOut: LayOut;
}

/** Every format that users can name gives text. The binary ones of other entries do not. */
export interface WorkingFormat<Output = string> extends Format {
  readonly write: Write<Output>;
}

export function engine(layOut: LayOut, traits: Traits, ...names: string[]): WorkingEngine {
  return { kind: "engine", names, layOut, ...traits };
}

export function format<Output>(write: Write<Output>, ...names: string[]): WorkingFormat<Output> {
  return { kind: "format", names, write };
}

export function isEngine(value: unknown): value is WorkingEngine {
  return value instanceof Object && "layOut" in value && "names" in value;
}

export function isFormat(value: unknown): value is WorkingFormat {
  return value instanceof Object && "write" in value;
}

export function isExtras(value: unknown): value is WorkingExtras {
  return value instanceof Object && "extend" in value;
}

/** The engine or format of that name. `parts` is never empty. */
export function partNamed<Part extends Engine | Format>(
  parts: readonly Part[],
  name: string,
  place?: Place,
): Part {
  const part = parts.find(({ names }) => names.includes(name));
  if (part) return part;
  const valid = parts.flatMap(({ names }) => names).join(", ");
  throw new DotError("option", `unknown ${parts[0].kind} "${name}"; use one of ${valid}`, place);
}

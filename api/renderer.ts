/** The way from input to output, for any choice of engines and formats. */

import type { Context } from "../core/model/context.ts";
import { DotError } from "../core/model/diagnostics.ts";
import type { Drawing } from "../core/model/drawn/drawing.ts";
import { enforceLimit } from "../core/model/limits.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { estimateOutput } from "../render/estimate.ts";
import { toLayout } from "../render/layout/mod.ts";
import type { Layout } from "../render/layout/types.ts";
import { withTrueWidths } from "../core/shapes/text/true_width.ts";
import { graphToDraw, type Input } from "./input.ts";
import type { FormatName, Known } from "./names.ts";
import { contextOf, type LayoutOptions, type RenderOptions } from "./options.ts";
import {
  type Engine,
  type Extras,
  type Format,
  isEngine,
  isExtras,
  isFormat,
  partNamed,
  type WorkingEngine,
  type WorkingExtras,
  type WorkingFormat,
} from "./parts.ts";

const EXTRA_OPTIONS = ["enhance", "measureText", "idPrefix", "responsive", "theme"] as const;
const STEADY_OPTIONS = ["previous", "positions", "sizes"] as const;

/** What a renderer is made of. The first engine and the first format are its defaults. */
export interface RendererParts {
  /** The engines that it can lay out with. */
  readonly engines: readonly Engine[];
  /** The formats that it can write. One that is only asked for {@link Layout} needs none. */
  readonly formats: readonly Format[];
  /** The value {@link extras}, for options such as `enhance`, `idPrefix` and `theme`. */
  readonly extras?: Extras;
}

/** The library's main calls, with only the chosen engines and formats. */
export interface Renderer {
  /** As the function {@link render}. */
  readonly render: <EngineGiven extends string = string, FormatGiven extends string = string>(
    input: Input,
    options?: RenderOptions<EngineGiven, FormatGiven>,
  ) => string;
  /** As the function {@link renderFormats}. */
  readonly renderFormats: <Name extends string, EngineGiven extends string = string>(
    input: Input,
    formats: readonly Known<Name, FormatName>[],
    options?: Omit<RenderOptions<EngineGiven>, "format">,
  ) => Record<Name, string>;
  /** As the function {@link layout}. */
  readonly layout: <EngineGiven extends string = string>(
    input: Input,
    options?: LayoutOptions<EngineGiven>,
  ) => Layout;
}

/**
 * Makes a renderer from some engines and formats, so that a bundler can drop the others.
 *
 * ```ts
 * import { createRenderer, dot, svg } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg] });
 * console.log(render("digraph { a -> b }")); // <?xml … </svg>
 * ```
 */
export function createRenderer(parts: RendererParts): Renderer {
  const { engines, formats, extras }: { [Name in keyof RendererParts]?: unknown } = parts ?? {};
  if (!Array.isArray(engines) || engines.length === 0 || !engines.every(isEngine)) {
    throw new DotError("option", "engines must list at least one engine value, such as dot");
  }
  if (!Array.isArray(formats) || !formats.every(isFormat)) {
    throw new DotError("option", "formats must list format values, such as svg");
  }

  const write = (input: Input, names: readonly string[], options: RenderOptions): string[] =>
    writeFormats({ engines, formats, extras }, input, names, options);
  return {
    render: (input, options = {}) =>
      write(input, [options?.format ?? formats[0]?.names[0]], options)[0],
    renderFormats(input, names, options = {}) {
      if (!Array.isArray(names)) throw new DotError("option", "formats must be a list of names");
      const texts = write(input, names, options);
      return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
    },
    layout(input, options = {}) {
      const context = contextWith(extras, options);
      return withinRuntime(() => {
        const { graph, drawing } = prepare({ engines, extras }, input, options, context);
        return toLayout(drawing(), graph);
      });
    },
  };
}

interface WorkingParts<Output> {
  readonly engines: readonly WorkingEngine[];
  readonly formats: readonly WorkingFormat<Output>[];
  readonly extras: unknown;
}

/** What each of the named formats makes of one layout. */
export function writeFormats<Output>(
  { engines, formats, extras }: WorkingParts<Output>,
  input: Input,
  names: readonly string[],
  options: RenderOptions,
): Output[] {
  const context = contextWith(extras, options);
  if (formats.length === 0) throw new DotError("option", "this renderer has no formats");
  const chosen = names.map((name) => partNamed(formats, name));
  return withinRuntime(() => {
    const { graph, drawing } = prepare({ engines, extras }, input, options, context);
    return chosen.map((format) => format.write(graph, drawing, context));
  });
}

function contextWith(extras: unknown, options: RenderOptions): Context {
  const context = contextOf(options);
  const asked = EXTRA_OPTIONS.find((name) =>
    options[name] !== undefined && options[name] !== false
  );
  return asked ? extrasFor(asked, extras).extend(context, options) : withTrueWidths(context);
}

function extrasFor(option: string, extras: unknown): WorkingExtras {
  if (isExtras(extras)) return extras;
  const remedy = "import extras, and call createRenderer({ engines, formats, extras })";
  throw new DotError("option", `this renderer lacks the option ${option}; ${remedy}`);
}

/** Reads the input. The layout is made on first use, which some formats never come to. */
function prepare(
  { engines, extras }: Omit<WorkingParts<unknown>, "formats">,
  input: Input,
  options: LayoutOptions,
  context: Context,
): { graph: SourceGraph; drawing: () => Drawing } {
  const asked = options.engine === undefined ? engines[0] : partNamed(engines, options.engine);
  const graph = graphToDraw(input, options, context);
  enforceLimit(context.limits, "outputLength", estimateOutput(graph), "characters of output");
  context.meter.check();
  const own = graph.attributes.value("layout");
  const engine = own?.text ? partNamed(engines, own.text.toLowerCase(), own.place) : asked;
  const steadying = STEADY_OPTIONS.find((name) => options[name] !== undefined);
  const layOut = (): Drawing =>
    steadying
      ? extrasFor(steadying, extras).layOut(graph, engine, options, context)
      : engine.layOut(graph, context);
  let drawing: Drawing | undefined;
  const layOutOnce = (): Drawing => {
    drawing ??= Object.assign(layOut(), { engine: engine.names[0] });
    context.meter.report("writing");
    return drawing;
  };
  return { graph, drawing: layOutOnce };
}

/** With the limits raised, a graph can ask for a longer string or array than the runtime has. */
function withinRuntime<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const cause = `the graph is too large for this runtime: ${error.message}`;
    throw Object.assign(new DotError("limit", cause), { cause: error });
  }
}

/**
 * The API of `@viz-js/viz` 3, so that its users need only change the import.
 *
 * ```ts
 * import { instance } from "@dotloom/dotloom/viz";
 *
 * const viz = await instance();
 * console.log(viz.renderString("digraph { a -> b }", { format: "svg" })); // <?xml … </svg>
 * ```
 *
 * @module
 */

import * as dotloom from "../../mod.ts";
import { toGraph, toImages, withoutPlugin } from "./input.ts";
import type {
  Graph,
  MultipleRenderResult,
  RenderError,
  RenderOptions,
  RenderResult,
  SvgElement,
  SVGRenderOptions,
  Viz,
} from "./types.ts";

export type * from "./types.ts";

/** The version of Graphviz whose picture is drawn. */
export const graphvizVersion: string = "14.1.2";

/** The names of the formats. */
export const formats: string[] = dotloom.formats.flatMap(({ names }) => names).sort();

/** The names of the engines. */
export const engines: string[] = dotloom.engines.flatMap(({ names }) => names).sort();

/**
 * Resolves at once, since there is nothing to load.
 *
 * ```ts
 * import { instance } from "@dotloom/dotloom/viz";
 *
 * const viz = await instance();
 * console.log(viz.render({ edges: [{ tail: "a", head: "b" }] }).status); // success
 * console.log(viz.render("digraph {").status); // failure
 * ```
 */
export function instance(): Promise<Viz> {
  return Promise.resolve({
    graphvizVersion,
    formats,
    engines,
    render,
    renderFormats,
    renderString,
    renderSVGElement,
    renderJSON: (input, options) => JSON.parse(renderString(input, { ...options, format: "json" })),
  });
}

function renderFormats(
  input: string | Graph,
  names: string[],
  options: RenderOptions = {},
): MultipleRenderResult {
  if (typeof input !== "string" && (typeof input !== "object" || input === null)) {
    throw new Error("input must be a string or object");
  }
  const { yInvert, reduce, trusted, exact } = options;
  const engine = withoutPlugin(options.engine ?? "dot");
  const images = toImages(options.images);
  const errors: RenderError[] = [];
  const onWarning = ({ message }: dotloom.Diagnostic): void =>
    void errors.push({ message, level: "warning" });
  try {
    const graph = toGraph(input, options, onWarning);
    if (!graph) return { status: "failure", output: undefined, errors };
    const settings = { engine, yInvert, reduce, trusted, exact, images, onWarning };
    const texts = dotloom.renderFormats(graph, names.map(withoutPlugin), settings);
    const output = Object.fromEntries(names.map((name) => [name, texts[withoutPlugin(name)]]));
    return { status: "success", output, errors };
  } catch (error) {
    if (!(error instanceof dotloom.DotError)) throw error;
    errors.push({ message: error.message, level: "error" });
    return { status: "failure", output: undefined, errors };
  }
}

function render(input: string | Graph, options: RenderOptions = {}): RenderResult {
  const { format = "dot" } = options;
  const result = renderFormats(input, [format], options);
  return result.status === "success" ? { ...result, output: result.output[format] } : result;
}

function renderString(input: string | Graph, options?: RenderOptions): string {
  const result = render(input, options);
  if (result.status === "success") return result.output;
  const error = result.errors.find(({ level }) => level === "error");
  throw new Error(error?.message ?? "render failed: the source holds no graph");
}

interface Browser {
  readonly DOMParser: new () => {
    parseFromString(text: unknown, type: string): { readonly documentElement: SvgElement };
  };
}

function renderSVGElement(input: string | Graph, options: SVGRenderOptions = {}): SvgElement {
  const svg = renderString(input, { ...options, format: "svg" });
  const policy = options.trustedTypePolicy as { createHTML(text: string): unknown } | undefined;
  const parser = new (globalThis as unknown as Browser).DOMParser();
  return parser.parseFromString(policy?.createHTML(svg) ?? svg, "image/svg+xml").documentElement;
}

/**
 * Graphviz in plain TypeScript: DOT in, the same picture out. The library is synchronous, needs no
 * start-up call and no permission, and runs wherever JavaScript does.
 *
 * ```ts
 * import { render } from "@dotloom/dotloom";
 *
 * const svg = render("digraph { hello -> world }");
 * console.log(svg); // <?xml … <title>hello</title> … </svg>
 * ```
 *
 * @module
 */

export type * from "./api/attribute_types.ts";
export { check } from "./api/check/mod.ts";
export * from "./api/engines.ts";
export { extras } from "./api/extras/mod.ts";
export * from "./api/formats.ts";
export { type Endpoint, Graph, type GraphOptions, type Subgraph } from "./api/graph.ts";
export type { EdgeView, NodeView } from "./api/graph_views.ts";
export { type Input, parse, parseAll, type Source } from "./api/input.ts";
export type { EngineName, FormatName, Known, Suggested } from "./api/names.ts";
export type { Image, LayoutOptions, ParseOptions, RenderOptions } from "./api/options.ts";
export type { Engine, Extras, Format } from "./api/parts.ts";
export { layout, render, renderFormats } from "./api/render.ts";
export { createRenderer, type Renderer, type RendererParts } from "./api/renderer.ts";
export {
  type AttributeChanges,
  type AttributeValue,
  type AttributeValues,
  type Html,
  html,
  type ValueLike,
} from "./api/values.ts";
export type { ImageSize } from "./core/model/context.ts";
export {
  type CorrectionCode,
  type Diagnostic,
  DotError,
  type ErrorCode,
  type Place,
  type WarningCode,
} from "./core/model/diagnostics.ts";
export type { TextFont } from "./core/model/drawn/text.ts";
export type { Limits } from "./core/model/limits.ts";
export type { Progress } from "./core/model/meter.ts";
export type * from "./render/layout/types.ts";

/** What passes between a caller and its worker. All of it survives a structured clone. */

import type { PackedGraph } from "../../api/graph_state.ts";
import type { Diagnostic, Progress, RenderOptions, Source } from "../../mod.ts";

/** What our own worker is called, or is given as its data under Node, so that it knows to serve. */
export const OWN_THREAD = "dotloom-own";

/** What a worker from the option `spawn` is called. */
export const CALLERS_THREAD = "dotloom";

export interface Request {
  readonly call: "render" | "renderFormats" | "layout" | "check";
  readonly input: Source | PackedGraph;
  readonly formats?: readonly string[];
  readonly options: RenderOptions;
}

export type Reply =
  | { readonly kind: "warning"; readonly diagnostic: Diagnostic }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "result"; readonly value: unknown }
  | { readonly kind: "refusal"; readonly diagnostic: Diagnostic }
  | { readonly kind: "crash"; readonly error: unknown };

export type Answer = (request: Request, send: (reply: Reply) => void) => void;

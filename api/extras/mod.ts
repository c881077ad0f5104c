import { extendContext } from "./context.ts";
import type { Extras, WorkingExtras } from "../parts.ts";
import { layOutSteadily } from "../steady/mod.ts";

const working: WorkingExtras = { kind: "extras", extend: extendContext, layOut: layOutSteadily };

/**
 * What a small renderer needs for the options `enhance`, `measureText`, `idPrefix`, `responsive`,
 * `theme`, `previous`, `positions` and `sizes`.
 *
 * ```ts
 * import { createRenderer, dot, extras, svg } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg], extras });
 * console.log(render("digraph { a }", { idPrefix: "one-" })); // … <g id="one-node1" …
 * ```
 */
export const extras: Extras = working;

import { extendContext } from "./context.ts";
import type { Extras, WorkingExtras } from "../parts.ts";

const working: WorkingExtras = { kind: "extras", extend: extendContext };

/**
 * What a small renderer needs for the options `enhance`, `measureText`, `idPrefix` and `theme`.
 *
 * ```ts
 * import { createRenderer, dot, extras, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg], extras });
 * assertStringIncludes(render("digraph { a }", { idPrefix: "one-" }), 'id="one-node1"');
 * ```
 */
export const extras: Extras = working;

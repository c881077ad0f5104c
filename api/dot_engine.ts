/** dot stands apart from the other engines, so that the command can load it alone. */

import { layOutDot } from "../engines/dot/mod.ts";
import { type Engine, engine } from "./parts.ts";

/**
 * Layers of nodes, with the edges pointing one way.
 *
 * ```ts
 * import { createRenderer, dot } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [dot], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 126 108
 * ```
 */
export const dot: Engine = /* @__PURE__ */ engine(layOutDot, {}, "dot");

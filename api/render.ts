/** The main calls, with every engine and format. */

import type { Layout } from "../render/layout/types.ts";
import { engines } from "./engines.ts";
import { extras } from "./extras/mod.ts";
import { formats } from "./formats.ts";
import type { Input } from "./input.ts";
import type { FormatName, Known } from "./names.ts";
import type { LayoutOptions, RenderOptions } from "./options.ts";
import { createRenderer } from "./renderer.ts";

/**
 * Lays a graph out and writes it: as SVG by dot, unless told otherwise.
 *
 * ```ts
 * import { render } from "@dotloom/dotloom";
 *
 * console.log(render("digraph { a -> b }")); // <?xml … </svg>
 * console.log(render("graph { a }", { format: "plain" })); // graph 1 0.75 0.5 … stop
 * ```
 *
 * @throws {DotError} If the input or an option is wrong, or a limit is reached.
 */
export function render<EngineGiven extends string = string, FormatGiven extends string = string>(
  input: Input,
  options?: RenderOptions<EngineGiven, FormatGiven>,
): string {
  return createRenderer({ engines, formats, extras }).render(input, options);
}

/**
 * Writes several formats from one layout.
 *
 * ```ts
 * import { renderFormats } from "@dotloom/dotloom";
 *
 * const { svg, cmapx } = renderFormats('digraph { a [href="/a"] }', ["svg", "cmapx"]);
 * console.log(svg); // <?xml … </svg>
 * console.log(cmapx); // <map … href="/a" … </map>
 * ```
 *
 * @throws {DotError} If the input or an option is wrong, or a limit is reached.
 */
export function renderFormats<Name extends string, EngineGiven extends string = string>(
  input: Input,
  names: readonly Known<Name, FormatName>[],
  options?: Omit<RenderOptions<EngineGiven>, "format">,
): Record<Name, string> {
  return createRenderer({ engines, formats, extras }).renderFormats(input, names, options);
}

/**
 * Lays a graph out, and returns plain geometry to draw with React, a canvas or D3.
 *
 * ```ts
 * import { layout } from "@dotloom/dotloom";
 *
 * const { nodes, edges } = layout("digraph { a -> b }");
 * console.log(nodes[1].name, nodes[1].x, nodes[1].y); // b 27 90
 * console.log(edges[0].path); // M27,36.3C27,43.59 27,52.27 27,60.46
 * ```
 *
 * @throws {DotError} If the input or an option is wrong, or a limit is reached.
 */
export function layout<EngineGiven extends string = string>(
  input: Input,
  options?: LayoutOptions<EngineGiven>,
): Layout {
  return createRenderer({ engines, formats, extras }).layout(input, options);
}

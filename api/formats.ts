/** The formats as values. A bundler drops those that a program does not name. */

import {
  writeCanon,
  writeDot,
  writeXdot,
  writeXdot12,
  writeXdot14,
} from "../render/formats/dot/mod.ts";
import { writeDotJson, writeJson, writeJson0, writeXdotJson } from "../render/formats/json/mod.ts";
import { writeLayout } from "../render/formats/layout.ts";
import {
  writeCmap,
  writeCmapx,
  writeCmapxNp,
  writeImap,
  writeImapNp,
  writeIsmap,
} from "../render/formats/map/mod.ts";
import { writePlain, writePlainExt } from "../render/formats/plain.ts";
import { writeEps, writePs, writePs2 } from "../render/formats/postscript/mod.ts";
import { writeInlineSvg, writeSvg } from "../render/formats/svg/mod.ts";
import { type Format, format } from "./parts.ts";

/**
 * An SVG document.
 *
 * ```ts
 * import { createRenderer, dot, svg } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg] });
 * console.log(render("graph { a }")); // <?xml … <svg width="62pt" … </svg>
 * ```
 */
export const svg: Format = /* @__PURE__ */ format(writeSvg, "svg");

/**
 * The `svg` element alone, for an HTML page.
 *
 * ```ts
 * import { createRenderer, dot, svgInline } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svgInline] });
 * console.log(render("graph { a }")); // … <svg width="62pt" … </svg>
 * ```
 */
export const svgInline: Format = /* @__PURE__ */ format(writeInlineSvg, "svg_inline");

/**
 * The graph as tidy DOT, without positions.
 *
 * ```ts
 * import { canon, createRenderer, dot } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [canon] });
 * console.log(render("graph{a--b}"));
 * ```
 *
 * ```text
 * graph {
 *   node [label="\N"];
 *   a -- b;
 * }
 * ```
 */
export const canon: Format = /* @__PURE__ */ format(writeCanon, "canon");

/**
 * DOT with the layout as attributes. Its other name, `dot`, is the engine's.
 *
 * ```ts
 * import { createRenderer, dot, gv } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [gv] });
 * console.log(render("graph { a }"));
 * ```
 *
 * ```text
 * graph {
 *   graph [bb="0,0,54,36"];
 *   node [label="\N"];
 *   a [height=0.5, pos="27,18", width=0.75];
 * }
 * ```
 */
export const gv: Format = /* @__PURE__ */ format(writeDot, "dot", "gv");

/**
 * DOT with the layout and drawing operations as attributes.
 *
 * ```ts
 * import { createRenderer, dot, xdot } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot] });
 * console.log(render("graph { a }"));
 * ```
 *
 * ```text
 * graph { … a [_draw_="c 7 -#000000 e 27 18 27 18 ", … }
 * ```
 */
export const xdot: Format = /* @__PURE__ */ format(writeXdot, "xdot");

/**
 * xdot without text styles or gradients.
 *
 * ```ts
 * import { createRenderer, dot, xdot12 } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot12] });
 * console.log(render("graph { a }")); // graph { … xdotversion=1.2 … }
 * ```
 */
export const xdot12: Format = /* @__PURE__ */ format(writeXdot12, "xdot1.2");

/**
 * xdot without text styles.
 *
 * ```ts
 * import { createRenderer, dot, xdot14 } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot14] });
 * console.log(render("graph { a }")); // graph { … xdotversion=1.4 … }
 * ```
 */
export const xdot14: Format = /* @__PURE__ */ format(writeXdot14, "xdot1.4");

/**
 * What xdot holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, json } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [json] });
 * console.log(render("graph { a }")); // { … "name": "a", "_draw_": [ … ] … }
 * ```
 */
export const json: Format = /* @__PURE__ */ format(writeJson, "json");

/**
 * What the `dot` format holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, json0 } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [json0] });
 * console.log(render("graph { a }")); // { … "name": "a", … "pos": "27,18", … }
 * ```
 */
export const json0: Format = /* @__PURE__ */ format(writeJson0, "json0");

/**
 * What the source holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, dotJson } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [dotJson] });
 * console.log(render("graph { a }"));
 * ```
 *
 * ```text
 * { … "objects": [ { "_gvid": 0, "name": "a", … } ] }
 * ```
 */
export const dotJson: Format = /* @__PURE__ */ format(writeDotJson, "dot_json");

/**
 * What the source holds, as JSON, with its drawing operations expanded.
 *
 * ```ts
 * import { createRenderer, dot, xdotJson } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdotJson] });
 * console.log(render("graph { a }"));
 * ```
 *
 * ```text
 * { … "objects": [ { "_gvid": 0, "name": "a", … } ] }
 * ```
 */
export const xdotJson: Format = /* @__PURE__ */ format(writeXdotJson, "xdot_json");

/**
 * What {@link layout} returns, as JSON. It can be stored, and passed as `previous` later.
 *
 * ```ts
 * import { createRenderer, dot, layoutJson } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [layoutJson] });
 * console.log(render("graph { a }")); // { "version": 1, … {"name":"a","x":27,"y":18,… }
 * ```
 */
export const layoutJson: Format = /* @__PURE__ */ format(writeLayout, "layout");

/**
 * A line for each node and edge, in inches.
 *
 * ```ts
 * import { createRenderer, dot, plain } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [plain] });
 * console.log(render("graph { a }"));
 * ```
 *
 * ```text
 * graph 1 0.75 0.5
 * node a 0.375 0.25 0.75 0.5 a solid ellipse black lightgrey
 * stop
 * ```
 */
export const plain: Format = /* @__PURE__ */ format(writePlain, "plain");

/**
 * As `plain`, with ports.
 *
 * ```ts
 * import { createRenderer, dot, plainExt } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [plainExt] });
 * console.log(render("graph { a:s -- b:n }")); // graph … edge a:s b:n 4 … stop
 * ```
 */
export const plainExt: Format = /* @__PURE__ */ format(writePlainExt, "plain-ext");

/**
 * A client-side image map, as an XHTML `map` element.
 *
 * ```ts
 * import { cmapx, createRenderer, dot } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmapx] });
 * console.log(render("graph G { a [URL=home] }"));
 * ```
 *
 * ```text
 * <map id="G" name="G">
 * <area shape="poly" id="node1" href="home" title="a" alt="" coords="77,29,76,22,…"/>
 * </map>
 * ```
 */
export const cmapx: Format = /* @__PURE__ */ format(writeCmapx, "cmapx");

/**
 * As `cmapx`, with rectangles only.
 *
 * ```ts
 * import { cmapxNp, createRenderer, dot } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmapxNp] });
 * console.log(render("graph G { a [URL=home] }"));
 * ```
 *
 * ```text
 * <map id="G" name="G">
 * <area shape="rect" id="node1" href="home" title="a" alt="" coords="5,5,77,53"/>
 * </map>
 * ```
 */
export const cmapxNp: Format = /* @__PURE__ */ format(writeCmapxNp, "cmapx_np");

/**
 * The HTML `area` elements of a client-side image map.
 *
 * ```ts
 * import { cmap, createRenderer, dot } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmap] });
 * console.log(render("graph G { a [URL=home] }"));
 * ```
 *
 * ```text
 * <area shape="poly" id="node1" href="home" title="a" alt="" coords="77,29,76,22,…">
 * ```
 */
export const cmap: Format = /* @__PURE__ */ format(writeCmap, "cmap");

/**
 * A server-side image map.
 *
 * ```ts
 * import { createRenderer, dot, imap } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [imap] });
 * console.log(render("graph G { a [URL=home] }"));
 * ```
 *
 * ```text
 * base referer
 * poly home 77,29 76,22 …
 * ```
 */
export const imap: Format = /* @__PURE__ */ format(writeImap, "imap");

/**
 * As `imap`, with rectangles only.
 *
 * ```ts
 * import { createRenderer, dot, imapNp } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [imapNp] });
 * console.log(render("graph G { a [URL=home] }"));
 * ```
 *
 * ```text
 * base referer
 * rect home 5,5 77,53
 * ```
 */
export const imapNp: Format = /* @__PURE__ */ format(writeImapNp, "imap_np");

/**
 * The older form of server-side image map.
 *
 * ```ts
 * import { createRenderer, dot, ismap } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [ismap] });
 * console.log(render("graph G { a [URL=home] }")); // rectangle (5,5) (77,53) home a
 * ```
 */
export const ismap: Format = /* @__PURE__ */ format(writeIsmap, "ismap");

/**
 * PostScript, on several pages if the graph sets `page` or `layers`.
 *
 * ```ts
 * import { createRenderer, dot, ps } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [ps] });
 * console.log(render("graph { a }")); // %!PS-Adobe-3.0 … %%EOF
 * ```
 */
export const ps: Format = /* @__PURE__ */ format(writePs, "ps");

/**
 * As `ps`, with the size of its paper, for conversion to PDF.
 *
 * ```ts
 * import { createRenderer, dot, ps2 } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [ps2] });
 * console.log(render("graph { a }")); // %!PS … << /PageSize [98 80] >> … %%EOF
 * ```
 */
export const ps2: Format = /* @__PURE__ */ format(writePs2, "ps2");

/**
 * Encapsulated PostScript: one page, to be placed in another document.
 *
 * ```ts
 * import { createRenderer, dot, eps } from "@dotloom/dotloom";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [eps] });
 * console.log(render("graph { a }")); // %!PS-Adobe-3.0 EPSF-3.0 … %%EOF
 * ```
 */
export const eps: Format = /* @__PURE__ */ format(writeEps, "eps");

/**
 * Every format, with `svg` first.
 *
 * ```ts
 * import { formats } from "@dotloom/dotloom";
 *
 * console.log(formats.flatMap(({ names }) => names)); // [ "svg", "svg_inline", "canon", … ]
 * ```
 */
// deno-fmt-ignore
export const formats: readonly Format[] = [
  svg, svgInline, canon, gv, xdot, xdot12, xdot14,
  json, json0, dotJson, xdotJson, plain, plainExt,
  cmapx, cmapxNp, cmap, imap, imapNp, ismap,
  ps, ps2, eps,
  layoutJson,
];

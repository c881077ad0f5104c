/** The formats as values. A bundler drops those that a program does not name. */

import {
  writeCanon,
  writeDot,
  writeXdot,
  writeXdot12,
  writeXdot14,
} from "../render/formats/dot/mod.ts";
import { writeDotJson, writeJson, writeJson0, writeXdotJson } from "../render/formats/json/mod.ts";
import {
  writeCmap,
  writeCmapx,
  writeCmapxNp,
  writeImap,
  writeImapNp,
  writeIsmap,
} from "../render/formats/map/mod.ts";
import { writePlain, writePlainExt } from "../render/formats/plain.ts";
import { writeInlineSvg, writeSvg } from "../render/formats/svg/mod.ts";
import { type Format, format } from "./parts.ts";

/**
 * An SVG document.
 *
 * ```ts
 * import { createRenderer, dot, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "<!DOCTYPE svg");
 * ```
 */
export const svg: Format = /* @__PURE__ */ format(writeSvg, "svg");

/**
 * The `svg` element alone, for an HTML page.
 *
 * ```ts
 * import { createRenderer, dot, svgInline } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svgInline] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "<svg");
 * ```
 */
export const svgInline: Format = /* @__PURE__ */ format(writeInlineSvg, "svg_inline");

/**
 * The graph as tidy DOT, without positions.
 *
 * ```ts
 * import { createRenderer, canon, dot } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [canon] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "[URL=u]");
 * ```
 */
export const canon: Format = /* @__PURE__ */ format(writeCanon, "canon");

/**
 * DOT with the layout as attributes. Its other name, `dot`, is the engine's.
 *
 * ```ts
 * import { createRenderer, dot, gv } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [gv] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "27,18");
 * ```
 */
export const gv: Format = /* @__PURE__ */ format(writeDot, "dot", "gv");

/**
 * DOT with the layout and drawing operations as attributes.
 *
 * ```ts
 * import { createRenderer, dot, xdot } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "_draw_=");
 * ```
 */
export const xdot: Format = /* @__PURE__ */ format(writeXdot, "xdot");

/**
 * xdot without text styles or gradients.
 *
 * ```ts
 * import { createRenderer, dot, xdot12 } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot12] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "xdotversion=1.2");
 * ```
 */
export const xdot12: Format = /* @__PURE__ */ format(writeXdot12, "xdot1.2");

/**
 * xdot without text styles.
 *
 * ```ts
 * import { createRenderer, dot, xdot14 } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdot14] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "xdotversion=1.4");
 * ```
 */
export const xdot14: Format = /* @__PURE__ */ format(writeXdot14, "xdot1.4");

/**
 * What xdot holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, json } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [json] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "_draw_");
 * ```
 */
export const json: Format = /* @__PURE__ */ format(writeJson, "json");

/**
 * What the `dot` format holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, json0 } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [json0] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "27,18");
 * ```
 */
export const json0: Format = /* @__PURE__ */ format(writeJson0, "json0");

/**
 * What the source holds, as JSON.
 *
 * ```ts
 * import { createRenderer, dot, dotJson } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [dotJson] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "objects");
 * ```
 */
export const dotJson: Format = /* @__PURE__ */ format(writeDotJson, "dot_json");

/**
 * What the source holds, as JSON, with its drawing operations expanded.
 *
 * ```ts
 * import { createRenderer, dot, xdotJson } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [xdotJson] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "objects");
 * ```
 */
export const xdotJson: Format = /* @__PURE__ */ format(writeXdotJson, "xdot_json");

/**
 * A line for each node and edge, in inches.
 *
 * ```ts
 * import { createRenderer, dot, plain } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [plain] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "node a 0.375 0.25");
 * ```
 */
export const plain: Format = /* @__PURE__ */ format(writePlain, "plain");

/**
 * As `plain`, with ports.
 *
 * ```ts
 * import { createRenderer, dot, plainExt } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [plainExt] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "node a 0.375 0.25");
 * ```
 */
export const plainExt: Format = /* @__PURE__ */ format(writePlainExt, "plain-ext");

/**
 * A client-side image map, as an XHTML `map` element.
 *
 * ```ts
 * import { createRenderer, cmapx, dot } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmapx] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "<map");
 * ```
 */
export const cmapx: Format = /* @__PURE__ */ format(writeCmapx, "cmapx");

/**
 * As `cmapx`, with rectangles only.
 *
 * ```ts
 * import { createRenderer, cmapxNp, dot } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmapxNp] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "rect");
 * ```
 */
export const cmapxNp: Format = /* @__PURE__ */ format(writeCmapxNp, "cmapx_np");

/**
 * The HTML `area` elements of a client-side image map.
 *
 * ```ts
 * import { createRenderer, cmap, dot } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [cmap] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "<area");
 * ```
 */
export const cmap: Format = /* @__PURE__ */ format(writeCmap, "cmap");

/**
 * A server-side image map.
 *
 * ```ts
 * import { createRenderer, dot, imap } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [imap] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "poly u");
 * ```
 */
export const imap: Format = /* @__PURE__ */ format(writeImap, "imap");

/**
 * As `imap`, with rectangles only.
 *
 * ```ts
 * import { createRenderer, dot, imapNp } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [imapNp] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "rect u");
 * ```
 */
export const imapNp: Format = /* @__PURE__ */ format(writeImapNp, "imap_np");

/**
 * The older form of server-side image map.
 *
 * ```ts
 * import { createRenderer, dot, ismap } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [ismap] });
 * assertStringIncludes(render("graph { a [URL=u] }"), "rectangle");
 * ```
 */
export const ismap: Format = /* @__PURE__ */ format(writeIsmap, "ismap");

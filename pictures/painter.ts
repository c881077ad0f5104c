import { withoutCss } from "../enhance/svg/css_colors.ts";
import { EnhancedPainter } from "../enhance/svg/painter.ts";
import type { Box, Point } from "../math/geometry.ts";
import type { RenderOptions } from "../mod.ts";
import type { Context } from "../model/context.ts";
import type { Warn } from "../model/diagnostics.ts";
import type { TextSpan } from "../model/drawn/label.ts";
import type { SourceGraph } from "../model/source/source_graph.ts";
import type { Fill, Ink } from "../render/painter.ts";
import type { View } from "../render/view.ts";
import { BLACK, type Color } from "../shapes/color/color.ts";
import { dataUrl } from "./data_url.ts";

/** Writes SVG that needs no page around it: images are embedded, and colours are settled. */
export class SheetPainter extends EnhancedPainter {
  readonly #images: RenderOptions["images"];
  readonly #warn: Warn;

  constructor(graph: SourceGraph, view: View, context: Context, options: RenderOptions) {
    const { enhance, theme, images } = options;
    // A finished picture cannot follow its reader's colour scheme.
    super(graph, view, context, { enhance, theme: theme === "auto" ? "light" : theme });
    this.#images = images;
    this.#warn = context.warn;
  }

  override image(name: string, area: Readonly<Box>): void {
    const image = typeof this.#images === "function" ? this.#images(name) : this.#images?.[name];
    const url = name.startsWith("data:image/") ? name : dataUrl(image);
    if (url) return super.image(url, area);
    this.#warn("image", `"${name}" is left out: it needs the bytes of a PNG, JPEG, GIF or SVG`);
  }

  override text(baseline: Point, span: TextSpan, ink: Ink): void {
    super.text(baseline, span, { ...ink, color: this.#settle(ink.color) });
  }

  protected override paint(ink: Ink, fill: Fill, outline: readonly Point[]): string {
    const color = this.#settle(ink.color);
    const fillColor = fill === "none" ? ink.fillColor : this.#settle(ink.fillColor);
    const settledFill = typeof fill === "string" ? fill : { ...fill, to: this.#settle(fill.to) };
    return super.paint({ ...ink, color, fillColor }, settledFill, outline);
  }

  #settle(color: Color): Color {
    const settled = withoutCss(color);
    if (settled) return settled;
    const cause = `"${color.keyword}" has no value outside a browser, so black is used`;
    this.#warn("attribute", `${cause}; give it a fallback, as in var(--ink, navy)`);
    return BLACK;
  }
}

import { EnhancedPainter } from "../../render/formats/svg/enhanced/painter.ts";
import type { Box, Point } from "../../core/math/geometry.ts";
import type { RenderOptions } from "../../mod.ts";
import type { Context } from "../../core/model/context.ts";
import type { TextSpan } from "../../core/model/drawn/text.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import type { Fill, Ink } from "../../render/painter.ts";
import type { View } from "../../render/view.ts";
import { BLACK, type Color } from "../../core/shapes/color/color.ts";
import { withoutCss } from "../../core/shapes/color/css.ts";
import { embed, type EmbeddedImage, fileIn } from "./embed.ts";
import { setInPieces } from "./mixed_lines.ts";

/** A `data:` URL can run to megabytes. */
const QUOTED_LENGTH = 200;

/** Writes SVG that needs no page around it: images are embedded, and colours are settled. */
export class SheetPainter extends EnhancedPainter {
  /** Each as often as it is drawn. */
  readonly drawnImages: EmbeddedImage[] = [];
  readonly #images: RenderOptions["images"];
  readonly #embedded = new Map<string, EmbeddedImage | undefined>();
  readonly #context: Context;

  constructor(graph: SourceGraph, view: View, context: Context, options: RenderOptions) {
    const { enhance, theme, images } = options;
    // A finished picture cannot follow its reader's colour scheme.
    super(graph, view, context, { enhance, theme: theme === "auto" ? "light" : theme });
    this.#images = images;
    this.#context = context;
  }

  override image(name: string, area: Readonly<Box>): void {
    if (!this.#embedded.has(name)) this.#embedded.set(name, this.#embed(name));
    const image = this.#embedded.get(name);
    if (!image) return;
    this.drawnImages.push(image);
    super.image(image.url, area);
  }

  override text(baseline: Point, span: TextSpan, ink: Ink): void {
    const settled = { ...ink, color: this.#settle(ink.color) };
    if (ink.followsPath) return super.text(baseline, span, settled);
    setInPieces(baseline, span, this.#context, (at, piece) => super.text(at, piece, settled));
  }

  protected override paint(ink: Ink, fill: Fill, outline: readonly Point[]): string {
    const color = this.#settle(ink.color);
    const fillColor = fill === "none" ? ink.fillColor : this.#settle(ink.fillColor);
    const settledFill = typeof fill === "string" ? fill : { ...fill, to: this.#settle(fill.to) };
    return super.paint({ ...ink, color, fillColor }, settledFill, outline);
  }

  #embed(name: string): EmbeddedImage | undefined {
    const images = this.#images;
    const file = fileIn(name) ?? (typeof images === "function" ? images(name) : images?.[name]);
    const image = file instanceof Uint8Array ? embed(file) : undefined;
    const shown = name.slice(0, QUOTED_LENGTH);
    if (!image) {
      const need = "the bytes of a PNG, JPEG, GIF or SVG (in UTF-8, with no markup in entities)";
      this.#context.warn("image", `"${shown}" is left out: it needs ${need}`);
    }
    for (const address of image?.dropped ?? []) {
      const cause = `"${shown}" is drawn without "${address.slice(0, QUOTED_LENGTH)}"`;
      this.#context.warn("unsafe", `${cause}: an SVG may use only the images that it holds itself`);
    }
    return image;
  }

  #settle(color: Color): Color {
    const settled = withoutCss(color);
    if (settled) return settled;
    const cause = `"${color.keyword}" has no value outside a browser, so black is used`;
    this.#context.warn("attribute", `${cause}; give it a fallback, as in var(--ink, navy)`);
    return BLACK;
  }
}

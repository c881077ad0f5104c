import type { Point } from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { TextSpan } from "../../../../core/model/drawn/text.ts";
import { enforceLimit } from "../../../../core/model/limits.ts";
import type { SourceGraph } from "../../../../core/model/source/source_graph.ts";
import { type Face, optional } from "../fonts.ts";
import { SvgPainter } from "../painter.ts";
import { escapeValue } from "../../xml.ts";
import type { Fill, Ink } from "../../../painter.ts";
import type { Subject } from "../../../subject.ts";
import type { View } from "../../../view.ts";
import { resolveTypeface } from "../../../../core/shapes/text/typeface.ts";
import { Description, nameLinks } from "./description.ts";
import { prefixIds } from "./ids.ts";
import { Theme, type ThemeName } from "./theme.ts";

export interface SvgOptions {
  readonly enhance?: boolean;
  readonly idPrefix?: string;
  readonly responsive?: boolean;
  readonly theme?: ThemeName;
}

/** Within a page this matches nothing, and the picture inherits the page's scheme. */
const BOTH_SCHEMES = "<style>svg:root{color-scheme:light dark}</style>\n";

/** The picture's own width stays, so that a small one is not blown up. */
const RESPONSIVE = ` class="dotloom" style="max-width:100%;height:auto"`;

/** Graphviz's SVG, with whatever the options add to fit it to a page. */
export class EnhancedPainter extends SvgPainter {
  readonly #context: Context;
  readonly #options: SvgOptions;
  readonly #theme: Theme | undefined;
  readonly #description: Description | undefined;

  constructor(graph: SourceGraph, view: View, context: Context, options: SvgOptions) {
    super(graph, view, context);
    this.#context = context;
    this.#options = options;
    this.#theme = options.theme && new Theme(options.theme, context.meter);
    this.#description = options.enhance ? new Description(graph) : undefined;
  }

  override element(attributes: string): string {
    const { enhance = false, idPrefix = "", responsive, theme } = this.#options;
    const content = String(this.markup);
    const plain = super.element(
      attributes + (responsive ? RESPONSIVE : "") +
        (this.#description?.attributes(content.includes("<a xlink:href")) ?? ""),
      (this.#description?.element() ?? "") + (theme === "auto" ? BOTH_SCHEMES : ""),
    );
    const markup = prefixIds(enhance ? nameLinks(plain) : plain, idPrefix);
    enforceLimit(this.#context.limits, "outputLength", markup.length, "characters of output");
    return markup;
  }

  override beginSubject(subject: Subject): void {
    this.#theme?.begin(subject);
    this.#description?.begin(subject);
    super.beginSubject(subject);
  }

  override text(baseline: Point, span: TextSpan, ink: Ink): void {
    const { width, height } = span.size;
    const shift = { left: 0.5, center: 0, right: -0.5 }[span.justification];
    const middle = { x: baseline.x + shift * width, y: baseline.y + height / 3 };
    this.#description?.add(span);
    super.text(baseline, span, this.#theme?.recolor(ink, "none", [middle]) ?? ink);
  }

  protected override paint(ink: Ink, fill: Fill, outline: readonly Point[]): string {
    return super.paint(this.#theme?.recolor(ink, fill, outline) ?? ink, fill, outline);
  }

  protected override face(fontName: string): Face {
    if (!this.#options.enhance) return super.face(fontName);
    const { family, bold, italic, condensed } = resolveTypeface(fontName, true);
    const attributes = optional("font-family", escapeValue(family).replaceAll("&#39;", "'")) +
      optional("font-weight", bold && "bold") + optional("font-style", italic && "italic") +
      optional("font-stretch", condensed && "condensed");
    return { attributes, hasWeight: bold, hasSlant: italic };
  }
}

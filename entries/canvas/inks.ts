/** Colours, gradients and dashes, as Graphviz's Cairo renderer has them. */

import { boundsOf, type Box, type Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { TextSpan } from "../../core/model/drawn/text.ts";
import { BLACK, type Color, hexByte, parseColor } from "../../core/shapes/color/color.ts";
import { withoutCss } from "../../core/shapes/color/css.ts";
import { startOf } from "../../core/shapes/text/setting.ts";
import { gradientCircles, gradientLine } from "../../render/formats/gradient_line.ts";
import { Theme, type ThemeName } from "../../render/formats/svg/enhanced/theme.ts";
import type { Fill, Gradient, Ink } from "../../render/painter.ts";
import type { Subject } from "../../render/subject.ts";
import type { Blend, Figure, Stroke } from "./sheet.ts";

const DASHES = { solid: [], invisible: [], dashed: [6, 6], dotted: [2, 6] };

export class Inks {
  readonly #context: Context;
  readonly #theme: Theme | undefined;
  /** The palette hands out one object for each name in each scheme. */
  readonly #settled = new WeakMap<Color, Color>();
  #scheme = "";

  constructor(theme: ThemeName | undefined, context: Context) {
    this.#context = context;
    // A finished picture cannot follow its reader's colour scheme.
    this.#theme = theme && new Theme(theme === "auto" ? "light" : theme, context.meter);
  }

  begin(subject: Subject): void {
    this.#scheme = subject.source.attributes.text("colorscheme");
    this.#theme?.begin(subject);
  }

  ofFigure(ink: Ink, fill: Fill, outline: readonly Point[]): Pick<Figure, "fill" | "stroke"> {
    const settled = typeof fill === "string" ? fill : { ...fill, to: this.#settle(fill.to) };
    const { color, fillColor } = this.#colors(ink, settled, outline);
    const stroke = strokeOf(ink, color);
    if (settled === "none") return { stroke };
    if (settled === "solid") return { stroke, fill: css(fillColor) };
    return { stroke, fill: blendOf(fillColor, settled, boundsOf(outline)) };
  }

  ofText(ink: Ink, baseline: Point, span: TextSpan): string {
    const x = startOf(baseline, span) + span.trueWidth / 2;
    return css(this.#colors(ink, "none", [{ x, y: baseline.y + span.size.height / 3 }]).color);
  }

  #colors(ink: Ink, fill: Fill, points: readonly Point[]): Pick<Ink, "color" | "fillColor"> {
    const color = this.#settle(ink.color);
    const fillColor = fill === "none" ? BLACK : this.#settle(ink.fillColor);
    if (!this.#theme) return { color, fillColor };
    const themed = this.#theme.recolor({ ...ink, color, fillColor }, fill, points);
    return { color: chosenByTheme(themed.color), fillColor: chosenByTheme(themed.fillColor) };
  }

  #settle(color: Color): Color {
    const { keyword, isDefault } = color;
    if (!keyword || isDefault) return color;
    let settled = this.#settled.get(color);
    // Only in SVG do names such as `green` and `grey` mean what they do on the web.
    settled ??= parseColor(keyword.split(":")[0], this.#scheme) ?? withoutCss(color) ??
      this.#unknown(keyword);
    this.#settled.set(color, settled);
    return settled;
  }

  #unknown(variable: string): Color {
    const cause = `"${variable}" has no value outside a page, so black is used`;
    this.#context.warn("attribute", `${cause}; give it a fallback, as in var(--ink, navy)`);
    return BLACK;
  }
}

/** A theme changes only a colour's keyword. */
function chosenByTheme(color: Color): Color {
  return color.isDefault && parseColor(color.keyword ?? "", "svg") || color;
}

function css({ hex, alpha }: Color): string {
  return hex + hexByte(alpha);
}

/** A canvas ignores a width of zero, and would go on with the last one. */
function strokeOf({ width, line }: Ink, color: Color): Stroke | undefined {
  if (width <= 0 || color.alpha === 0) return undefined;
  return { color: css(color), width, dashes: DASHES[line] };
}

function blendOf(first: Color, { to: last, radial, angle, step }: Gradient, bounds: Box): Blend {
  const [start, end] = step > 0 ? [Math.min(step, 1), Math.min(step, 1)] : [0, 1];
  const stops = [[start, css(first)], [end, css(last)]] as const;
  if (!radial) {
    const [from, to] = gradientLine(bounds, angle);
    return { from, to, stops };
  }
  const { focus, inner, center, outer } = gradientCircles(bounds, angle);
  return { from: focus, to: center, radii: [inner, outer], stops };
}

import { boundsOf, type Point, type Size } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { TextSpan, TextStyle } from "../../../core/model/drawn/text.ts";
import { type Color, OPAQUE } from "../../../core/shapes/color/color.ts";
import { builtInFamily } from "../../../core/shapes/text/measure.ts";
import { nodeBox } from "../../bounds.ts";
import type { Fill, Hyperlink, Ink, Painter, Region } from "../../painter.ts";
import type { Subject } from "../../subject.ts";
import { rounded } from "../numbers.ts";
import { safeUrl } from "../safe_url.ts";
import type { TextBuilder } from "../text_builder.ts";
import { numbers, points, rgb, shading } from "./paint.ts";
import { commentText, encodeText, fontOperands, literal, urlLiteral } from "./text.ts";

/** In points on paper, whatever the drawing is scaled by. */
const DASHES: Partial<Record<Ink["line"], number[]>> = { dashed: [9, 9], dotted: [1, 6] };

const ANCHORS = { left: 0, center: 0.5, right: 1 };

/** How far above the baseline each line is drawn, in font sizes. */
const RULES = [["underline", -0.12], ["strikeThrough", 0.26], ["overline", 0.8]] as const;

/** Writes the figures of one page, as calls of the prologue's procedures. */
export class PostScriptPainter implements Painter {
  readonly #output: TextBuilder;
  readonly #scale: number;
  readonly #context: Context;
  #subject!: Subject;
  /** The operands of the last `Font` on this page. */
  #font = "";

  constructor(output: TextBuilder, scale: number, context: Context) {
    this.#output = output;
    this.#scale = Math.abs(scale);
    this.#context = context;
  }

  beginSubject(subject: Subject): void {
    this.#subject = subject;
    // Each page must stand alone.
    if (subject.kind === "graph") this.#font = "";
  }

  endSubject(): void {}

  /** A link is a box, so an edge has links only on its labels. */
  beginHyperlink({ url }: Hyperlink, region: Region): void {
    const { kind, drawn, source } = this.#subject;
    const area = region !== "outline" ? region : kind === "node" ? nodeBox(drawn) : undefined;
    const safe = area && safeUrl(url, "link", this.#context, source.place);
    if (!safe) return;
    const { left, bottom, right, top } = area;
    this.#output.add(`[${numbers(left, bottom, right, top)}] ${urlLiteral(safe)} Link\n`);
  }

  endHyperlink(): void {}

  comment(text: string): void {
    this.#output.add(`% ${commentText(text)}\n`);
  }

  ellipse({ x, y }: Point, { width, height }: Size, ink: Ink, fill: Fill): void {
    const corners = [{ x: x - width, y: y - height }, { x: x + width, y: y + height }];
    this.#figure(`${numbers(width, height, x, y)} Ellipse\n`, corners, ink, fill);
  }

  polygon(corners: readonly Point[], ink: Ink, fill: Fill): void {
    // The paper is white already.
    if (this.#subject.kind === "graph" && ink.part === "body" && ink.fillColor.isDefault) return;
    this.#figure(lines(corners) + "closepath\n", corners, ink, fill);
  }

  curve(knots: readonly Point[], ink: Ink, fill: Fill): void {
    let path = `${points(knots[0])} moveto\n`;
    for (let i = 1; i + 2 < knots.length; i += 3) {
      path += `${points(knots[i], knots[i + 1], knots[i + 2])} curveto\n`;
    }
    this.#figure(path, knots, ink, fill);
  }

  polyline(corners: readonly Point[], ink: Ink): void {
    this.#figure(lines(corners), corners, ink, "none");
  }

  text({ x, y }: Point, span: TextSpan, ink: Ink): void {
    const color = this.#opaque(ink.color);
    if (!color) return;
    const { font, size, trueWidth, justification, baselineShift } = span;
    const isStyled = span.style && Object.values(span.style).includes(true);
    const style = isStyled && this.#mends("text styles are drawn") ? span.style : undefined;
    const level = y + baselineShift + font.size * riseOf(style);
    const anchor = ANCHORS[justification];
    const keepsSpacing = hasGuessedWidth(span) && this.#mends("text keeps its own width");
    const fit = keepsSpacing ? numbers(trueWidth, 0) : numbers(size.width, font.size);

    this.#selectFont(`${numbers(font.size)} ${fontOperands(font.name, style)}`);
    const runs = this.#runs(span.text);
    this.#output.add(
      `${rgb(color)} setrgbcolor ${runs} ${fit} ${numbers(anchor, x, level)} Text\n`,
    );
    for (const [name, height] of RULES) {
      if (!style?.[name]) continue;
      const corner = numbers(x - anchor * size.width, level + height * font.size);
      this.#output.add(`${corner} ${numbers(size.width, font.size / 20)} rectfill\n`);
    }
  }

  image(name: string): void {
    const message = `the image "${name}" is left out: PostScript output holds no images`;
    this.#context.warn("image", message, this.#subject.source.place);
  }

  #figure(path: string, outline: readonly Point[], ink: Ink, fill: Fill): void {
    const color = this.#opaque(ink.color);
    const dashes = DASHES[ink.line]?.map((length) => rounded(length / this.#scale, 4)) ?? [];
    const stroke = color && `${numbers(ink.width)} [${dashes.join(" ")}] ${rgb(color)} Stroke`;
    this.#output.add(`${path}${this.#filling(outline, ink, fill)}${stroke ?? "newpath"}\n`);
  }

  #filling(outline: readonly Point[], { fillColor }: Ink, fill: Fill): string {
    if (fill === "none") return "";
    if (fill !== "solid" && this.#mends("gradients are drawn")) {
      return `${shading(fillColor, fill, boundsOf(outline))} Blend\n`;
    }
    const color = this.#opaque(fillColor);
    return color ? `${rgb(color)} Fill\n` : "";
  }

  /** Graphviz paints a translucent colour at full strength, or not at all if it is faint. */
  #opaque(color: Color): Color | undefined {
    if (color.alpha === 0) return undefined;
    if (color.alpha === OPAQUE || this.#mends("translucent colours are paler")) return color;
    return color.alpha > OPAQUE / 2 ? { ...color, alpha: OPAQUE } : undefined;
  }

  #selectFont(operands: string): void {
    if (operands !== this.#font) this.#output.add(`${operands} Font\n`);
    this.#font = operands;
  }

  #runs(text: string): string {
    const curled = text.replaceAll("'", "’").replaceAll("`", "‘");
    const isStraight = curled === text || this.#mends("straight quotes stay straight");
    const { runs, missing } = encodeText(isStraight ? text : curled);
    if (missing) {
      const message =
        `PostScript's fonts lack "${missing}", so it is drawn as "?"; SVG and PDF have it`;
      this.#context.warn("label", message, this.#subject.source.place);
    }
    return `[${runs.map(literal).join("\n")}]`;
  }

  /** Whether to draw something that Graphviz's PostScript cannot. */
  #mends(change: string): boolean {
    const { corrections } = this.#context;
    if (!corrections.allows("postscript")) return false;
    corrections.report("postscript", `in PostScript, ${change}`);
    return true;
  }
}

function lines(corners: readonly Point[]): string {
  return corners.map((corner, index) => `${points(corner)} ${index ? "lineto" : "moveto"}\n`)
    .join("");
}

/** Such a width is the most that the text may need, and no reason to spread its letters out. */
function hasGuessedWidth({ text, font, size, trueWidth }: TextSpan): boolean {
  return trueWidth !== size.width || /[^ -~]/.test(text) || !builtInFamily(font.name);
}

/** In font sizes. */
function riseOf(style: TextStyle | undefined): number {
  return style?.superscript ? 0.33 : style?.subscript ? -0.2 : 0;
}

/**
 * What shapes, labels and arrowheads draw with. The walk makes a pen for each subject, and the pen
 * hands each figure to the format's painter along with its own state.
 */

import { type Box, midpoint, type Point } from "../core/math/geometry.ts";
import type { Context } from "../core/model/context.ts";
import type { TextSpan } from "../core/model/drawn/text.ts";
import { leadingNumber } from "../core/model/values/scan.ts";
import { BLACK, type Color } from "../core/shapes/color/color.ts";
import type { ColorShare } from "../core/shapes/color/color_list.ts";
import { parseStyle, type StyleItem } from "../core/shapes/style.ts";
import type { Fill, Hyperlink, Ink, Medium, Painter, Part, Region } from "./painter.ts";
import type { Palette } from "./palette.ts";
import { expand, idOf, type Subject } from "./subject.ts";

/** What every pen of one render draws on. */
export interface Surface {
  readonly painter: Painter;
  readonly medium: Medium;
  readonly palette: Palette;
  readonly context: Context;
  /** The resolution at which images are measured. */
  readonly dpi: number;
  /** Numbers the table cells that have a link but no id. */
  readonly nextCellNumber: () => number;
}

/** The `href`, `title`, `target` and `id` of an HTML-like table or cell. */
export interface CellHyperlink {
  readonly href?: string | undefined;
  readonly title?: string | undefined;
  readonly target?: string | undefined;
  readonly id?: string | undefined;
}

const NO_HYPERLINK: Hyperlink = { id: "", url: "", target: "", tooltip: "", tooltipStated: false };

const PLAIN_STYLE: readonly StyleItem[] = [{ name: "solid", arguments: [] }];
const NO_STYLE: readonly StyleItem[] = [];

/**
 * Draws for one subject, in the colours and style that were set last. Settings stay until they are
 * set again, and pictures depend on that: a figure is filled with whatever colour came before it.
 */
export class Pen implements Ink {
  color: Color = BLACK;
  fillColor: Color = BLACK;
  width = 1;
  line: Ink["line"] = "solid";
  style: readonly StyleItem[] = NO_STYLE;
  part: Part = "body";
  id: string | undefined;
  followsPath = false;
  /** What the tables in the subject's labels inherit. */
  link: Hyperlink = NO_HYPERLINK;
  readonly #scheme: string;

  /** Starts with the colours and line of `parent`. */
  constructor(readonly surface: Surface, readonly subject: Subject, parent?: Pen) {
    this.id = idOf(subject);
    this.#scheme = subject.source.attributes.text("colorscheme");
    if (!parent) return;
    this.color = parent.color;
    this.fillColor = parent.fillColor;
    this.width = parent.width;
    this.line = parent.line;
  }

  /** A pen for one HTML-like label, whose settings do not outlast the label. */
  forHtmlLabel(): Pen {
    const pen = new Pen(this.surface, this.subject, this);
    pen.id = undefined;
    pen.part = this.part;
    pen.link = this.link;
    return pen;
  }

  /** Warns about an attribute of the subject. */
  warn(message: string): void {
    this.surface.context.warn("attribute", message, this.subject.source.place);
  }

  /** Sets the colour of outlines and text. Of a list, the first counts. */
  setColor(name: string): void {
    this.color = this.#resolve(name);
  }

  /** Sets the fill colour. Of a list, the first counts. */
  setFillColor(name: string): void {
    this.fillColor = this.#resolve(name);
  }

  /** Sets the fill from one colour, or from two for a gradient, and returns what to fill with. */
  setFill(colors: string, angle: number, radial: boolean): Fill {
    const ends = this.surface.palette.gradientEnds(colors, this.subject.source.place);
    this.setFillColor(ends ? ends[0].name : colors);
    if (!ends) return "solid";
    const [from, to] = ends;
    const step = from.stated ? from.share : to.stated ? 1 - to.share : 0;
    return this.gradientTo(to.name || "black", angle, step, radial);
  }

  gradientTo(name: string, angle: number, step: number, radial: boolean): Fill {
    return { to: this.#resolve(name), radial, angle, step };
  }

  /** The colours of a weighted list, or nothing, with a warning, if it cannot be read. */
  shares(colors: string): readonly ColorShare[] | undefined {
    return this.surface.palette.shares(colors, this.subject.source.place);
  }

  /** The subject's `style` attribute. */
  readStyle(): readonly StyleItem[] {
    const { attributes, place } = this.subject.source;
    const text = attributes.text("style");
    return text ? parseStyle(text, this.surface.context.warn, place) : NO_STYLE;
  }

  /** Applies the line styles, and warns about any other: take out `rounded` and its kin first. */
  applyStyle(style: readonly StyleItem[]): void {
    this.style = style;
    for (const { name, arguments: values } of style) {
      if (name === "solid" || name === "dashed" || name === "dotted") this.line = name;
      else if (name === "invis" || name === "invisible") this.line = "invisible";
      else if (name === "bold") this.width = 2;
      else if (name === "setlinewidth") this.width = leadingNumber(values[0] ?? "") ?? 0;
      else if (name === "rounded" && this.subject.kind === "edge") continue;
      else if (name !== "filled" && name !== "unfilled" && name !== "tapered") {
        this.warn(`the style "${name}" does not apply to this ${this.subject.kind}`);
      }
    }
  }

  /** Goes back to a solid line one point wide. */
  resetStyle(): void {
    this.style = PLAIN_STYLE;
    this.line = "solid";
    this.width = 1;
  }

  /** Draws the ellipse that fits the box with these two corners. */
  ellipse(lowerLeft: Point, upperRight: Point, fill: Fill): void {
    if (this.line === "invisible") return;
    const center = midpoint(lowerLeft, upperRight);
    const radii = { width: upperRight.x - center.x, height: upperRight.y - center.y };
    this.surface.painter.ellipse(center, radii, this, fill);
  }

  polygon(corners: readonly Point[], fill: Fill): void {
    if (this.line !== "invisible") this.surface.painter.polygon(corners, this, fill);
  }

  /** Draws a box, clockwise from its lower left corner. */
  box({ left, bottom, right, top }: Readonly<Box>, fill: Fill): void {
    this.polygon(
      [{ x: left, y: bottom }, { x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }],
      fill,
    );
  }

  /** Draws a piecewise cubic Bézier curve. */
  curve(points: readonly Point[], fill: Fill): void {
    if (this.line !== "invisible") this.surface.painter.curve(points, this, fill);
  }

  polyline(points: readonly Point[]): void {
    if (this.line !== "invisible") this.surface.painter.polyline(points, this);
  }

  /** Writes in the pen's colour, not the font's. The painter adds the span's `baselineShift`. */
  text(baseline: Point, span: TextSpan): void {
    if (span.text && this.line !== "invisible") this.surface.painter.text(baseline, span, this);
  }

  /** Makes what `paint` draws a link, if the link has a URL or a stated tooltip. */
  linked(link: Hyperlink, region: Region, paint: () => void): void {
    if (!link.url && !link.tooltipStated) return paint();
    const { painter, medium } = this.surface;
    if (medium.innermostFirst) paint();
    painter.beginHyperlink(link, region, this);
    if (!medium.innermostFirst) paint();
    painter.endHyperlink();
  }

  /**
   * As {@link linked}, for a table or cell that has an `href`, `title` or `target`, even an empty
   * one. What it leaves out, it inherits from the link around it.
   */
  linkedCell(cell: CellHyperlink, area: Readonly<Box>, paint: () => void): void {
    const { innermostFirst } = this.surface.medium;
    if (innermostFirst) paint();
    const { link: outer, id, subject } = this;
    this.link = {
      id: expand(cell.id || `${subject.rawId}_${this.surface.nextCellNumber()}`, subject),
      url: cell.href ? expand(cell.href, subject) : outer.url,
      target: cell.target ? expand(cell.target, subject) : outer.target,
      tooltip: cell.title ? expand(cell.title, subject) : outer.tooltip,
      tooltipStated: outer.tooltipStated || Boolean(cell.title),
    };
    this.id = this.link.id;
    this.linked(this.link, area, innermostFirst ? () => {} : paint);
    this.link = outer;
    this.id = id;
  }

  #resolve(name: string): Color {
    return this.surface.palette.color(name, this.#scheme, this.subject.source.place);
  }
}

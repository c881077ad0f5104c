import { boundsOf, type Box, type Point, type Size } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Place } from "../../../core/model/diagnostics.ts";
import type { TextSpan } from "../../../core/model/drawn/text.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import type { Fill, Hyperlink, Ink, Painter, Region } from "../../painter.ts";
import { escapesOf, idOf, type Subject } from "../../subject.ts";
import type { View } from "../../view.ts";
import { coordinate, rounded } from "../numbers.ts";
import { safeUrl } from "../safe_url.ts";
import { TextBuilder } from "../text_builder.ts";
import { escapeName, escapeText, escapeValue } from "../xml.ts";
import { describeFace, type Face, SvgFonts } from "./fonts.ts";
import {
  fillAttributes,
  linearGradient,
  radialGradient,
  strokeAttributes,
  textColorAttributes,
} from "./paint.ts";

const TEXT_ANCHORS = { left: "start", center: "middle", right: "end" };

/** The graph's name as markup; empty if it has none. */
export function titleOf({ name }: SourceGraph): string {
  return name[0] === "%" ? "" : escapeName(name);
}

/** Writes the content of the `svg` element. SVG's y points down, so every y is negated. */
export class SvgPainter implements Painter {
  readonly markup: TextBuilder;
  /** False while all ids are serial numbers, which spares most pictures a search for repeats. */
  mayRepeatIds: boolean;
  readonly #view: View;
  readonly #context: Context;
  readonly #naming: string;
  readonly #fonts = new SvgFonts((name) => this.face(name));
  #place: Place | undefined;
  #hasNamedPath = false;
  #linearGradients = 0;
  #radialGradients = 0;

  constructor(graph: SourceGraph, view: View, context: Context) {
    this.markup = new TextBuilder(context);
    this.mayRepeatIds = graph.defaults.graph.has("layers") ||
      Object.values(graph.defaults).some((declared) => declared.has("id"));
    this.#view = view;
    this.#context = context;
    this.#naming = graph.attributes.text("fontnames");
  }

  /** The `svg` element, around all that has been painted. */
  element(attributes: string, preface = ""): string {
    return `<svg${attributes}>\n${preface}${this.markup}</svg>\n`;
  }

  beginSubject(subject: Subject): void {
    const { layer, kind } = subject;
    this.#place = subject.source.place;
    this.#hasNamedPath = false;
    if (kind === "graph") return this.#beginGraph(subject);
    const id = kind === "node" && layer.number > 1
      ? `${idOf(subject)}_${layer.name}`
      : idOf(subject);
    const title = kind === "edge" ? escapesOf(subject).E ?? "" : subject.source.name;
    this.markup.add(`${groupTag(id, kind, subject)}>\n<title>${escapeName(title)}</title>\n`);
  }

  endSubject({ kind, layer }: Subject): void {
    this.markup.add(kind === "graph" && layer.oneOfSeveral ? "</g>\n</g>\n" : "</g>\n");
  }

  beginHyperlink({ id, url, tooltip, target }: Hyperlink, region: Region): void {
    const href = safeUrl(url, "link", this.#context, this.#place);
    // The link of a whole node or edge is named after it. Labels and cells can share an id.
    if (region !== "outline") this.mayRepeatIds = true;
    this.markup.add(
      `<g id="a_${escapeName(id)}"><a` +
        (href && ` xlink:href="${escapeValue(href)}"`) +
        (tooltip && ` xlink:title="${escapeText(tooltip)}"`) +
        (target && ` target="${escapeName(target)}"`) + ">\n",
    );
  }

  endHyperlink(): void {
    this.markup.add("</a>\n</g>\n");
  }

  comment(text: string): void {
    this.markup.add(`<!-- ${escapeName(text)} -->\n`);
  }

  ellipse({ x, y }: Point, { width, height }: Size, ink: Ink, fill: Fill): void {
    const corners = [{ x: x - width, y: y - height }, { x: x + width, y: y + height }];
    const paint = this.paint(ink, fill, corners);
    this.markup.add(
      `<ellipse${paint} cx="${coordinate(x)}" cy="${coordinate(-y)}"` +
        ` rx="${coordinate(width)}" ry="${coordinate(height)}"/>\n`,
    );
  }

  polygon(corners: readonly Point[], ink: Ink, fill: Fill): void {
    const paint = this.paint(ink, fill, corners);
    const first = pair(corners[0]);
    const others = corners.length > 1 ? pairs(corners, 1) + " " : "";
    this.markup.add(`<polygon${paint} points="${first} ${others}${first}"/>\n`);
  }

  curve(points: readonly Point[], ink: Ink, fill: Fill): void {
    const paint = this.paint(ink, fill, points);
    const id = ink.followsPath && this.#namesPath() ? ` id="${pathId(ink)}" ` : "";
    const segments = points.length > 1 ? "C" + pairs(points, 1) : "";
    this.markup.add(`<path${id}${paint} d="M${pair(points[0])}${segments}"/>\n`);
  }

  polyline(points: readonly Point[], ink: Ink): void {
    this.markup.add(`<polyline${this.paint(ink, "none", points)} points="${pairs(points, 0)}"/>\n`);
  }

  text(baseline: Point, span: TextSpan, ink: Ink): void {
    const y = coordinate(-(baseline.y + span.baselineShift));
    const position = ink.followsPath ? "" : ` x="${coordinate(baseline.x)}" y="${y}"`;
    let content = escapeText(span.text);
    if (ink.followsPath) {
      content = `<textPath xlink:href="#${pathId(ink)}" startOffset="50%">` +
        `<tspan x="0" dy="${y}">${content}</tspan></textPath>`;
    }
    this.markup.add(
      `<text xml:space="preserve" text-anchor="${TEXT_ANCHORS[span.justification]}"` +
        `${position}${this.#fonts.attributes(span)}${
          textColorAttributes(ink.color)
        }>${content}</text>\n`,
    );
  }

  image(name: string, { left, bottom, right, top }: Readonly<Box>): void {
    const href = safeUrl(name, "image", this.#context, this.#place);
    if (!href) return;
    const [x, y, width, height] = [left, -top, right - left, top - bottom].map((n) =>
      rounded(n, 6)
    );
    const placement = this.#view.landscape
      ? `width="${height}px" height="${width}px" preserveAspectRatio="xMidYMid meet"` +
        ` x="${x}" y="${y}" transform="rotate(90 ${x} ${y})"`
      : `width="${width}px" height="${height}px" preserveAspectRatio="xMinYMin meet" x="${x}" y="${y}"`;
    this.markup.add(`<image xlink:href="${escapeValue(href)}" ${placement}/>\n`);
  }

  #beginGraph(subject: Subject): void {
    const { translation, landscape } = this.#view;
    const { layer, graph } = subject;
    const scale = rounded(this.#view.scale, 6);
    const title = titleOf(graph);
    if (layer.oneOfSeveral) this.markup.add(groupTag(layer.name, "layer", subject) + ">\n");
    this.markup.add(
      groupTag(idOf(subject), "graph", subject) +
        ` transform="scale(${scale} ${scale}) rotate(${landscape ? -90 : 0})` +
        ` translate(${coordinate(translation.x)} ${coordinate(-translation.y)})">\n` +
        (title && `<title>${title}</title>\n`),
    );
  }

  /** A label follows its edge's first curve. Graphviz gives the others that curve's id too. */
  #namesPath(): boolean {
    const { exact, corrections } = this.#context;
    if (!this.#hasNamedPath || exact) return this.#hasNamedPath = this.mayRepeatIds = true;
    corrections.report("duplicate-id", "only an edge's first curve keeps its id", this.#place);
    return false;
  }

  protected face(fontName: string): Face {
    return describeFace(fontName, this.#naming);
  }

  /** The fill and stroke attributes of a figure. Writes a gradient's definition first. */
  protected paint(ink: Ink, fill: Fill, outline: readonly Point[]): string {
    if (fill === "none") return ` fill="none"` + strokeAttributes(ink);
    if (fill === "solid") return fillAttributes(ink.fillColor) + strokeAttributes(ink);
    const id = (ink.id === undefined ? "" : `${escapeName(ink.id)}_`) +
      (fill.radial ? `r_${this.#radialGradients++}` : `l_${this.#linearGradients++}`);
    this.markup.add(
      fill.radial
        ? radialGradient(id, ink.fillColor, fill)
        : linearGradient(id, ink.fillColor, fill, boundsOf(outline)),
    );
    return ` fill="url(#${id})"` + strokeAttributes(ink);
  }
}

/** The start of a `g` tag, left open for more attributes. */
function groupTag(id: string, kind: string, { source }: Subject): string {
  const classes = source.attributes.text("class");
  return `<g id="${escapeName(id)}" class="${kind}${classes && " " + escapeName(classes)}"`;
}

function pathId({ id = "" }: Ink): string {
  return `${escapeName(id)}_p`;
}

function pair({ x, y }: Point): string {
  return coordinate(x) + "," + coordinate(-y);
}

function pairs(points: readonly Point[], from: number): string {
  let text = pair(points[from]);
  for (let i = from + 1; i < points.length; i++) text += " " + pair(points[i]);
  return text;
}

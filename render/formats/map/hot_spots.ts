import type { Context } from "../../../core/model/context.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../../core/model/limits.ts";
import { parseStyle } from "../../../core/shapes/style.ts";
import { nodeBox } from "../../bounds.ts";
import { hyperlinkOf } from "../../hyperlinks.ts";
import type { Hyperlink, Ink, Medium, Painter, Region } from "../../painter.ts";
import type { Subject } from "../../subject.ts";
import { toPixels, type View, viewOf } from "../../view.ts";
import { paintDrawing } from "../../walk.ts";
import { safeUrl } from "../safe_url.ts";
import { type Area, boxArea, nodeArea, splineAreas } from "./areas.ts";

/** A link with its area in pixels, where y points down. */
export interface HotSpot extends Area {
  readonly link: Hyperlink;
}

export interface ImageMap {
  /** In the order in which they must be tried. */
  readonly spots: readonly HotSpot[];
  /** The graph's own link, which covers everything. */
  readonly whole: HotSpot | undefined;
}

const MEDIUM: Medium = { pad: 4, dpi: 96, webColors: false, layered: false, innermostFirst: true };

const LENGTH_PER_POINT = 20;

/** Without `outlines` every area is a rectangle, and the lines of edges have none. */
export function findHotSpots(drawing: Drawing, outlines: boolean, context: Context): ImageMap {
  const view = viewOf(drawing, MEDIUM);
  const painter = new MapPainter(view, outlines, context);
  paintDrawing(drawing, view, MEDIUM, painter, context);
  return painter;
}

/** Keeps the links and ignores the figures. */
class MapPainter implements Painter, ImageMap {
  readonly spots: HotSpot[] = [];
  whole: HotSpot | undefined;
  readonly #view: View;
  readonly #outlines: boolean;
  readonly #context: Context;
  #subject!: Subject;
  /** Of the output so far, roughly. */
  #length = 0;

  constructor(view: View, outlines: boolean, context: Context) {
    this.#view = view;
    this.#outlines = outlines;
    this.#context = context;
  }

  beginSubject(subject: Subject): void {
    this.#subject = subject;
    if (subject.kind !== "graph") return;
    const link = hyperlinkOf(subject);
    if (link.url || link.tooltipStated) this.whole = this.#spot(link, boxArea(this.#view.sheet));
  }

  beginHyperlink(link: Hyperlink, region: Region, ink: Ink): void {
    const areas = region === "outline" ? this.#outlineAreas(ink) : [boxArea(region)];
    for (const area of areas) this.spots.push(this.#spot(link, area));
  }

  endSubject(): void {}
  endHyperlink(): void {}
  comment(): void {}
  ellipse(): void {}
  polygon(): void {}
  curve(): void {}
  polyline(): void {}
  text(): void {}
  image(): void {}

  #outlineAreas({ width }: Ink): Area[] {
    const { kind, drawn, source } = this.#subject;
    if (kind === "edge" && this.#outlines) {
      return drawn.splines.flatMap((spline) => splineAreas(spline, width));
    }
    if (kind !== "node") return [];
    if (!this.#outlines) return [boxArea(nodeBox(drawn))];
    const style = parseStyle(source.attributes.text("style"), this.#context.warn, source.place);
    return [nodeArea(drawn, style.some(({ name }) => name === "filled"))];
  }

  #spot(link: Hyperlink, { shape, points }: Area): HotSpot {
    const { place } = this.#subject.source;
    const { limits, meter } = this.#context;
    const length = link.url.length + link.tooltip.length + LENGTH_PER_POINT * points.length;
    meter.spend(10 * length);
    enforceLimit(limits, "outputLength", this.#length += length, "characters of output", place);
    const url = safeUrl(link.url, "link", this.#context, place);
    return {
      link: { ...link, url },
      shape,
      points: points.map((point) => toPixels(point, this.#view)),
    };
  }
}

/** Which part of a drawing is shown, and how it is scaled, turned and placed on the page. */

import {
  type Box,
  box,
  type Point,
  POINTS_PER_INCH,
  type Size,
  transposed,
} from "../core/math/geometry.ts";
import { roundToInteger } from "../core/math/rounding.ts";
import { type Drawing, drawnEnd } from "../core/model/drawn/drawing.ts";
import type { Attributes } from "../core/model/source/attributes.ts";
import { endsOf } from "../core/model/source/source_graph.ts";
import { readLengthPair } from "../core/model/values/length_pair.ts";
import { leadingInteger, scanNumbers } from "../core/model/values/scan.ts";
import type { Medium } from "./painter.ts";

export interface View {
  readonly dpi: number;
  /** What `size` or `viewport` scales the drawing by. */
  readonly zoom: number;
  /** Pixels to a point of the drawing. */
  readonly scale: number;
  /** Whether the drawing is turned a quarter turn anticlockwise. */
  readonly landscape: boolean;
  /** The shift that comes before turning and scaling. */
  readonly translation: Point;
  /** The page with its margins, in pixels. */
  readonly page: Size;
  /** What the margins leave of the page, in pixels. */
  readonly canvas: Readonly<Box>;
  /** The part of the drawing that is shown. */
  readonly clip: Readonly<Box>;
  /** As large as `clip`, but at the padded origin. */
  readonly sheet: Readonly<Box>;
}

interface Viewport {
  /** In points, after zooming. */
  readonly size: Size;
  readonly zoom: number;
  readonly focus: Point;
}

export function viewOf(drawing: Drawing, medium: Medium): View {
  const { attributes } = drawing.graph;
  const pad = readInches(attributes, "pad", medium.pad);
  const margin = readInches(attributes, "margin", 0);
  const dpi = attributes.number("dpi", attributes.number("resolution", 0, 0), 0) || medium.dpi;
  const landscape = isLandscape(attributes);
  const { size, zoom, focus } = readViewport(drawing, fit(drawing, pad));

  const pixels = (length: number) => roundToInteger(length * dpi / POINTS_PER_INCH);
  const upright = landscape ? transposed(size) : size;
  const width = size.width / zoom;
  const height = size.height / zoom;
  const left = focus.x - width / 2;
  const bottom = focus.y - height / 2;
  const clip = box(left, bottom, left + width, bottom + height);
  return {
    dpi,
    zoom,
    scale: zoom * dpi / POINTS_PER_INCH,
    landscape,
    translation: {
      x: landscape ? -clip.right - margin.x / zoom : -clip.left + margin.x / zoom,
      y: -clip.top - margin.y / zoom,
    },
    page: {
      width: pixels(Math.max(upright.width + 2 * margin.x, 0)),
      height: pixels(Math.max(upright.height + 2 * margin.y, 0)),
    },
    canvas: box(
      pixels(margin.x),
      pixels(margin.y),
      pixels(margin.x + upright.width),
      pixels(margin.y + upright.height),
    ),
    clip,
    sheet: box(-pad.x, -pad.y, width - pad.x, height - pad.y),
  };
}

/** Where a point of the drawing lands on the page, in pixels from the top left. */
export function toPixels({ x, y }: Point, { translation, landscape, zoom, dpi }: View): Point {
  const scale = zoom * (dpi / POINTS_PER_INCH);
  const across = (x + translation.x) * scale;
  const up = (y + translation.y) * scale;
  return landscape ? { x: -up, y: -across } : { x: across, y: -up };
}

/** One length for both directions, or two. */
export function readInches(attributes: Attributes, name: string, fallback: number): Point {
  const [x, y = x] = scanNumbers(attributes.text(name), 2).values;
  if (x === undefined) return { x: fallback, y: fallback };
  return { x: x * POINTS_PER_INCH, y: y * POINTS_PER_INCH };
}

/** The first of three attributes that is declared decides, even if it is empty. */
function isLandscape(attributes: Attributes): boolean {
  const rotate = attributes.get("rotate");
  if (rotate !== undefined) return leadingInteger(rotate) === 90;
  const orientation = attributes.get("orientation");
  return orientation === undefined ? attributes.flag("landscape") : /^l/i.test(orientation);
}

/** Shows the whole drawing, shrunk to fit `size`, or also enlarged if that ends in `!`. */
function fit({ box: bounds, graph, chosenSize }: Drawing, pad: Point): Viewport {
  let width = bounds.right + pad.x - (bounds.left - pad.x);
  let height = bounds.top + pad.y - (bounds.bottom - pad.y);
  let zoom = 1;
  const asked = readLengthPair(graph.attributes, "size");
  const limit = chosenSize ?? asked?.size;
  if (limit) {
    if (width <= 0.001) width = limit.width;
    if (height <= 0.001) height = limit.height;
    zoom = Math.min(limit.width / width, limit.height / height, asked?.insists ? Infinity : 1);
  }
  return {
    size: { width: zoom * width, height: zoom * height },
    zoom,
    focus: { x: (bounds.left + bounds.right) / 2, y: (bounds.bottom + bounds.top) / 2 },
  };
}

/** Reads `W,H,Z,x,y` or `W,H,Z,node`. What it leaves out stays as in `whole`. */
function readViewport(drawing: Drawing, whole: Viewport): Viewport {
  const text = drawing.graph.attributes.text("viewport");
  const [
    width = whole.size.width,
    height = whole.size.height,
    zoom = whole.zoom,
    x = whole.focus.x,
    y = whole.focus.y,
  ] = scanNumbers(text, 5).values;
  const { values, rest } = scanNumbers(text, 3);
  const named = values.length === 3 ? /^,(?:'([^']+)|([^,]+)$)/.exec(rest) : null;
  const size = { width, height };
  if (!named) return { size, zoom, focus: { x, y } };
  const end = endsOf(drawing.graph).find(({ givenName }) => givenName === (named[1] ?? named[2]));
  return { size, zoom, focus: end ? drawnEnd(drawing, end).center : whole.focus };
}

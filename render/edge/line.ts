/** The line of an edge with its arrowheads: plain, tapered, or in several colours. */

import type { DrawnEdge, Spline } from "../../core/model/drawn/drawing.ts";
import { type ColorShare, isNegligible } from "../../core/shapes/color/color_list.ts";
import { DEFAULT_INK } from "../../core/shapes/color/defaults.ts";
import type { StyleItem } from "../../core/shapes/style.ts";
import { paintArrow } from "../content/mod.ts";
import type { Pen } from "../pen.ts";
import { roundCorners } from "./rounded.ts";
import { parallelCurves, splitByLength } from "./strands.ts";
import { taperedOutline, taperProfile } from "./taper.ts";

/** One edge's line as it is being painted. */
interface Line {
  readonly pen: Pen;
  readonly edge: DrawnEdge;
  readonly style: readonly StyleItem[];
  /** The pen's width at the start, which arrowheads keep. */
  readonly width: number;
}

export function paintLine(pen: Pen, edge: DrawnEdge, style: readonly StyleItem[]): void {
  const line = { pen, edge, style, width: pen.width };
  let color = edge.source.attributes.text("color", DEFAULT_INK);
  const strands = color.includes(":") ? color.split(":").length : 1;
  if (strands > 1 && color.includes(";")) {
    const shares = pen.shares(color);
    if (shares) return paintSections(line, shares);
    color = "black";
  }
  if (style.some(({ name }) => name === "tapered")) paintTapered(line, color);
  else if (strands > 1) paintStrands(line, color, strands);
  else paintPlain(line, color);
}

function paintPlain(line: Line, color: string): void {
  const { pen, edge } = line;
  const radius = cornerRadius(line);
  pen.setColor(color);
  pen.setFillColor(edge.source.attributes.text("fillcolor", color));
  for (const spline of edge.splines) {
    const pieces = radius > 0 ? roundCorners(spline.points, radius) : undefined;
    if (pieces) pieces.forEach((piece) => pen.polyline(piece));
    else pen.curve(spline.points, "none");
    paintArrows(line, spline);
    restoreStyle(line, spline);
  }
}

/** Zero unless the edge is orthogonal and has a `radius` or the style `rounded`. */
function cornerRadius({ pen, edge, style, width }: Line): number {
  const { attributes } = edge.source;
  if (pen.subject.graph.attributes.get("splines") !== "ortho") return 0;
  if (attributes.text("radius")) return attributes.number("radius", 0);
  return style.some(({ name }) => name === "rounded") ? Math.max(12, width * 8) : 0;
}

/** Only the first spline of a concentrated edge is drawn. */
function paintTapered(line: Line, color: string): void {
  const { pen, edge: { source: { attributes }, splines: [spline] }, width } = line;
  const profile = taperProfile(attributes.text("dir"), pen.subject.graph.directed);
  pen.setColor("transparent");
  pen.setFillColor(color);
  pen.polygon(taperedOutline(spline.points, width, profile), "solid");
  pen.setColor(color);
  pen.setFillColor(attributes.text("fillcolor", color));
  paintArrows(line, spline);
}

/** Paints a curve for each colour, side by side. An empty colour takes room at the far side. */
function paintStrands(line: Line, colors: string, strands: number): void {
  const { pen, edge: { splines } } = line;
  const names = colors.split(":").filter(Boolean);
  const bundles = splines.map(({ points }) => parallelCurves(points, strands));
  names.forEach((name, strand) => {
    setColors(pen, name);
    for (const bundle of bundles) pen.curve(bundle[strand], "none");
  });
  const [headColor = "black", tailColor = headColor] = names;
  paintArrows(line, splines[splines.length - 1], tailColor, headColor);
}

/** Paints each colour over its share of the length. */
function paintSections(line: Line, [first, ...others]: readonly ColorShare[]): void {
  const { pen, edge } = line;
  // A share without a colour ends the line. Graphviz crashes if that is the first.
  const tailColor = first.name || "black";
  const shares = [{ ...first, name: tailColor }, ...others];
  let headColor = "black";
  for (const spline of edge.splines) {
    let rest = spline.points;
    let left = 1;
    for (const { name, share } of shares) {
      if (!name) break;
      if (isNegligible(share)) continue;
      const isFirst = rest === spline.points;
      let section = rest;
      left -= share;
      if (isFirst || !isNegligible(left)) {
        [section, rest] = splitByLength(rest, isFirst ? share : share / (left + share));
      }
      pen.setColor(headColor = name);
      pen.curve(section, "none");
    }
    paintArrows(line, spline, tailColor, headColor);
    restoreStyle(line, spline);
  }
}

/** Without colours of their own, arrowheads take the pen's. */
function paintArrows(line: Line, spline: Spline, tailColor?: string, headColor?: string): void {
  const { pen } = line;
  const { points, startArrow, endArrow } = spline;
  if (startArrow) {
    prepareForArrow(line, "tailArrow", tailColor);
    paintArrow(pen, startArrow.arrow, startArrow.tip, points[0]);
  }
  if (endArrow) {
    prepareForArrow(line, "headArrow", headColor);
    paintArrow(pen, endArrow.arrow, endArrow.tip, points[points.length - 1]);
  }
  pen.part = "body";
}

function prepareForArrow({ pen, width }: Line, part: Pen["part"], color?: string): void {
  if (color) setColors(pen, color);
  pen.resetStyle();
  pen.width = width;
  pen.part = part;
}

/** Arrowheads are solid, so the next spline needs the edge's style again. */
function restoreStyle({ pen, edge, style }: Line, { startArrow, endArrow }: Spline): void {
  if (edge.splines.length > 1 && (startArrow || endArrow) && style.length > 0) {
    pen.applyStyle(style);
  }
}

function setColors(pen: Pen, name: string): void {
  pen.setColor(name);
  pen.setFillColor(name);
}

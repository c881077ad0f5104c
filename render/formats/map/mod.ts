/** Image maps, for a picture at 96 dpi. The `_np` formats have rectangles only. */

import type { Point } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Write } from "../../../core/model/pipeline.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { withUniqueIds } from "../ids.ts";
import { padded } from "../numbers.ts";
import { escapeName, escapeValue } from "../xml.ts";
import { findHotSpots, type HotSpot, type ImageMap } from "./hot_spots.ts";

/** `cmapx`: an XHTML `map` element. */
export const writeCmapx: Write = (graph, drawing, context) =>
  finished(mapElement(graph.name, findHotSpots(drawing(), true, context)), graph, context);

/** `cmapx_np`. */
export const writeCmapxNp: Write = (graph, drawing, context) =>
  finished(mapElement(graph.name, findHotSpots(drawing(), false, context)), graph, context);

/** `cmap`: the `area` elements alone, in HTML. */
export const writeCmap: Write = (graph, drawing, context) =>
  finished(areaElements(findHotSpots(drawing(), true, context), ">"), graph, context);

/** `imap`: a server-side map for Apache. */
export const writeImap: Write = (_graph, drawing, context) =>
  serverMap(findHotSpots(drawing(), true, context));

/** `imap_np`. */
export const writeImapNp: Write = (_graph, drawing, context) =>
  serverMap(findHotSpots(drawing(), false, context));

/** `ismap`: the older server-side map of CERN's httpd. */
export const writeIsmap: Write = ({ name }, drawing, context) => {
  const { spots, whole } = findHotSpots(drawing(), false, context);
  const lines = spots.filter(({ link }) => link.url).map((spot) => {
    const [first, second] = coordinates(spot);
    // An area without a tooltip has C's word for a null pointer in Graphviz.
    return `rectangle (${first}) (${second}) ${spot.link.url} ${spot.link.tooltip || "(null)"}`;
  });
  const fallback = whole?.link.url
    ? [`default ${escapeName(whole.link.url)} ${escapeName(name)}`]
    : [];
  return asLines([...fallback, ...lines]);
};

/** `enhance` is about SVG, so under `exact` it leaves a map alone. */
function finished(markup: string, graph: SourceGraph, context: Context): string {
  return context.exact ? markup : withUniqueIds(markup, graph, context);
}

function mapElement(name: string, map: ImageMap): string {
  const id = escapeName(name);
  return `<map id="${id}" name="${id}">\n${areaElements(map, "/>")}</map>\n`;
}

function areaElements({ spots, whole }: ImageMap, tagEnd: string): string {
  return (whole ? [...spots, whole] : spots).map((spot) => {
    const { id, url, target, tooltip } = spot.link;
    return `<area shape="${spot.shape}"` +
      (id && ` id="${escapeValue(id)}"`) +
      (url && ` href="${escapeValue(url)}"`) +
      (target && ` target="${escapeName(target)}"`) +
      (tooltip && ` title="${escapeName(tooltip)}"`) +
      ` alt="" coords="${coordinates(spot).join(",")}"${tagEnd}\n`;
  }).join("");
}

function serverMap({ spots, whole }: ImageMap): string {
  const lines = spots.filter(({ link }) => link.url).map((spot) =>
    `${spot.shape} ${spot.link.url} ${coordinates(spot).join(" ")}`
  );
  const fallback = whole?.link.url ? [`default ${escapeName(whole.link.url)}`] : [];
  return asLines(["base referer", ...fallback, ...lines]);
}

/** A line break in a URL or tooltip would start a directive of its own. */
function asLines(lines: readonly string[]): string {
  return lines.map((line) => line.replace(/[\n\r]/g, " ") + "\n").join("");
}

/** A rectangle's top left and bottom right, a circle's centre with its radius, or the corners. */
function coordinates({ shape, points }: HotSpot): string[] {
  const [first, second] = points;
  if (shape === "circle") return [`${pair(first)},${padded(second.x - first.x, 0)}`];
  if (shape === "poly") return points.map(pair);
  return [pair({ x: first.x, y: second.y }), pair({ x: second.x, y: first.y })];
}

function pair({ x, y }: Point): string {
  return `${padded(x, 0)},${padded(y, 0)}`;
}

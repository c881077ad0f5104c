import type { DrawnEdge } from "../../core/model/drawn/drawing.ts";
import type { StyleItem } from "../../core/shapes/style.ts";
import type { Pen } from "../pen.ts";
import { paintEdgeLabels } from "./labels.ts";
import { paintLine } from "./line.ts";

/** Paints an edge's line, arrowheads and labels. */
export function paintEdge(pen: Pen, edge: DrawnEdge, style: readonly StyleItem[]): void {
  const { attributes } = edge.source;
  const routed = edge.splines.length > 0;
  pen.followsPath = !pen.surface.medium.straightText &&
    edge.label?.content.kind === "plain" && attributes.flag("labelaligned");
  if (routed) pen.applyStyle(style);
  if (attributes.text("penwidth")) pen.width = attributes.number("penwidth", 1, 0);
  pen.linked(pen.link, "outline", () => {
    if (routed) paintLine(pen, edge, style);
  });
  paintEdgeLabels(pen, edge);
}

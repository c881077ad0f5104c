/** A line for the graph and for each node and edge, in inches. */

import type { Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnEdge, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Write } from "../../core/model/pipeline.ts";
import type { Value } from "../../core/model/source/attributes.ts";
import { endsOf, type SourceEnd } from "../../core/model/source/source_graph.ts";
import { viewOf } from "../view.ts";
import { RAW_MEDIUM } from "./annotations/figures.ts";
import { inches, type VerticalAxis, verticalAxis } from "./annotations/positions.ts";
import { DEFAULT_LINE_LENGTH, quote } from "./dot/quote.ts";
import { rounded } from "./numbers.ts";
import { TextBuilder } from "./text_builder.ts";

/** `plain`. */
export const writePlain: Write = (_graph, drawing, context) => toLines(drawing(), false, context);

/** `plain-ext`: the ends of edges name their ports. */
export const writePlainExt: Write = (_graph, drawing, context) => toLines(drawing(), true, context);

function toLines(drawing: Drawing, withPorts: boolean, context: Context): string {
  const { box, graph, nodes, edges } = drawing;
  const axis = verticalAxis(drawing, context);
  const { zoom } = viewOf(drawing, RAW_MEDIUM);
  const text = new TextBuilder(context);
  text.add(`graph ${rounded(zoom, 5)} ${inches(box.right)} ${inches(box.top)}\n`);
  for (const node of nodes) text.add(nodeLine(node, axis));
  for (const { outEdges } of endsOf(graph)) {
    for (const { index } of outEdges) text.add(edgeLine(edges[index], withPorts, axis));
  }
  return `${text}stop\n`;
}

function nodeLine({ source, center, shape, label }: DrawnNode, axis: VerticalAxis): string {
  const { attributes } = source;
  const { width, height } = shape.inches;
  const written = attributes.value("label");
  const text = written?.html && written.text ? wordOrMarkup(written) : word(label.text);
  const color = attributes.text("color");
  const size = `${rounded(width, 5)} ${rounded(height, 5)}`;
  const fill = attributes.text("fillcolor", color || "lightgrey");
  return `node ${word(source.name)}${position(center, axis)} ${size} ${text}` +
    lineEnd(attributes.text("style", "solid"), shape.name, color || "black", fill);
}

/** An edge without a route keeps the end of its line, as in Graphviz. */
function edgeLine(edge: DrawnEdge, withPorts: boolean, axis: VerticalAxis): string {
  const { source: { tail, head, attributes }, splines, label } = edge;
  const end = ({ name, cluster }: SourceEnd, port: Value | undefined): string =>
    word(cluster?.name ?? name) + (withPorts && port?.text ? ":" + wordOrMarkup(port) : "");
  let line = "";
  if (splines.length > 0) {
    const count = splines.reduce((sum, { points }) => sum + points.length, 0);
    const from = end(tail, attributes.value("tailport"));
    line = `edge ${from} ${end(head, attributes.value("headport"))} ${count}`;
    for (const { points } of splines) for (const point of points) line += position(point, axis);
  }
  if (label) line += ` ${word(label.content.text)}${position(label.center, axis)}`;
  return line + lineEnd(attributes.text("style", "solid"), attributes.text("color", "black"));
}

/** These fields are never quoted, so a line break in one would start a statement. */
function lineEnd(...fields: string[]): string {
  return ` ${fields.join(" ").replace(/[\n\r]/g, " ")}\n`;
}

function position({ x, y }: Point, axis: VerticalAxis): string {
  return ` ${inches(x)} ${inches(axis(y))}`;
}

function wordOrMarkup({ text, html }: Value): string {
  return html ? `<${text}>` : word(text);
}

function word(text: string): string {
  return quote(text, DEFAULT_LINE_LENGTH);
}

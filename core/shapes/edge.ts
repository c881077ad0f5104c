/** Sizes an edge's labels, and finds its ports and arrowheads. */

import type { DrawnEdge, DrawnLabel, DrawnNode } from "../model/drawn/drawing.ts";
import type { Font } from "../model/drawn/text.ts";
import { CENTER_PORT, type Port } from "../model/drawn/shape.ts";
import type { Attributes } from "../model/source/attributes.ts";
import type { SourceEdge, SourceGraph } from "../model/source/source_graph.ts";
import { readArrows } from "./arrows/names.ts";
import { LOOSE_LABEL_MARGIN, sizeLooseLabel } from "./fit/width.ts";
import { plainLabel, readFont, unplaced } from "./label.ts";
import { bindPort } from "./ports/mod.ts";
import type { Sizing } from "./sizing.ts";
import { edgeEscapes } from "./text/escapes.ts";
import { readWrap } from "./text/wrap.ts";

/** The edge without splines, and with its labels not yet placed. */
export function sizeEdge(
  source: SourceEdge,
  tail: DrawnNode,
  head: DrawnNode,
  sizing: Sizing,
): DrawnEdge {
  const { attributes } = source;
  const wrap = readWrap(attributes, sizing);
  const written = sizeEdgeLabel(source, "label", readFont, undefined, wrap, sizing);
  const label = sizing.context.sizes ? withGivenSize(written, source, sizing) : written;
  const arrows = readArrows(source, sizing.graph, sizing.context.warn);
  return {
    source,
    tail,
    head,
    tailPort: readPort(tail, attributes, "tailport", "tailclip", sizing),
    headPort: readPort(head, attributes, "headport", "headclip", sizing),
    tailArrow: arrows.tail,
    headArrow: arrows.head,
    label,
    externalLabel: sizeEdgeLabel(source, "xlabel", readFont, label, wrap, sizing),
    tailLabel: sizeEdgeLabel(source, "taillabel", readEndFont, label, wrap, sizing),
    headLabel: sizeEdgeLabel(source, "headlabel", readEndFont, label, wrap, sizing),
    splines: [],
  };
}

/** The names by which the option `sizes` can mean an edge's label, the most particular first. */
export function labelNames(
  { attributes, key, tail, head }: SourceEdge,
  graph: SourceGraph,
): string[] {
  const ends = `${tail.givenName}${graph.directed ? "->" : "--"}${head.givenName}`;
  return [attributes.text("id"), key ?? "", ends].filter((name) => name !== "");
}

/** An edge that has no label gets a blank one, for the caller to draw in. */
function withGivenSize(
  label: DrawnLabel | undefined,
  edge: SourceEdge,
  { graph, context }: Sizing,
): DrawnLabel | undefined {
  const size = labelNames(edge, graph).map((name) => context.sizes?.get(name)).find(Boolean);
  if (!size) return label;
  const content = label?.content ?? plainLabel("", readFont(edge.attributes), []);
  return unplaced({ ...content, size, space: size });
}

function sizeEdgeLabel(
  edge: SourceEdge,
  attribute: string,
  fontOf: (attributes: Attributes) => Font,
  mainLabel: DrawnLabel | undefined,
  wrap: number,
  sizing: Sizing,
): DrawnLabel | undefined {
  const { attributes } = edge;
  const value = attributes.value(attribute);
  if (!value?.text) return undefined;
  const portless = { tailPort: CENTER_PORT, headPort: CENTER_PORT, label: mainLabel };
  const escapes = edgeEscapes(edge, sizing.graph, portless);
  const owner = { attributes, escapes, wrap, sizing };
  return unplaced(sizeLooseLabel(value, fontOf(attributes), owner, LOOSE_LABEL_MARGIN));
}

/** The font of the labels at an edge's two ends. */
function readEndFont(attributes: Attributes): Font {
  const { name, size, color } = readFont(attributes);
  return {
    name: attributes.text("labelfontname", name),
    size: attributes.number("labelfontsize", size, 1),
    color: attributes.text("labelfontcolor", color),
  };
}

function readPort(
  node: DrawnNode,
  attributes: Attributes,
  portAttribute: string,
  clipAttribute: string,
  { rankDirection, directionOf, context }: Sizing,
): Port {
  const direction = directionOf?.(node.source) ?? rankDirection;
  const value = attributes.value(portAttribute);
  const port = !value?.text ? CENTER_PORT : bindPort(node, value.text, direction, (problem) => {
    const message = `node "${node.source.givenName}" ${problem}`;
    context.warn("attribute", message, value.place);
  });
  const unclipped = attributes.get(clipAttribute) && !attributes.flag(clipAttribute);
  return unclipped ? { ...port, clip: false } : port;
}

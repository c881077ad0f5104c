/** A drawing as the public `Layout`. */

import { POINTS_PER_INCH } from "../../core/math/geometry.ts";
import {
  type Drawing,
  type DrawnArrow,
  type DrawnCluster,
  type DrawnEdge,
  type DrawnNode,
  tailToHead,
} from "../../core/model/drawn/drawing.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import { arrowOutline, namedPorts, readArrowPen } from "../../core/shapes/mod.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { Frame } from "./frame.ts";
import { outermostFigure } from "./outline.ts";
import type {
  Layout,
  LayoutArrowhead,
  LayoutCluster,
  LayoutEdge,
  LayoutLabel,
  LayoutNode,
} from "./types.ts";

/** @param graph As it was handed to the engine. */
export function toLayout(drawing: Drawing, graph: SourceGraph): Layout {
  const corner = { x: drawing.box.left, y: drawing.box.top };
  const frame = new Frame(drawing.pinning?.origin ?? corner);
  const { width, height } = frame.box(drawing.box);
  const { x: minX, y: minY } = frame.point(corner);
  const nodes = drawing.nodes.map((node) => {
    // A pin is given back as it came, however many decimals it has.
    const pin = drawing.pinning?.pins?.get(node.source.givenName);
    return pin ? { ...toNode(node, frame), x: pin.x + 0, y: 0 - pin.y } : toNode(node, frame);
  });
  const clusters = toClusters(drawing, frame);
  const isCompound = drawing.graph.attributes.flag("compound");
  const endings = new Set(isCompound ? clusters.map(({ name }) => name) : []);
  return {
    version: 1,
    engine: drawing.engine ?? "",
    fingerprint: fingerprintOf(graph, nodes, drawing.debt),
    minX,
    minY,
    width,
    height,
    label: frame.placedLabel(drawing.title),
    nodes,
    edges: drawing.edges.map((edge) => toEdge(edge, endings, frame)),
    clusters,
    attributes: textsOf(drawing.graph.attributes),
  };
}

function toNode(node: DrawnNode, frame: Frame): LayoutNode {
  const { source, shape: { name: shape, inches }, center } = node;
  const size = { width: inches.width * POINTS_PER_INCH, height: inches.height * POINTS_PER_INCH };
  return {
    name: source.givenName,
    ...frame.around(center, size),
    shape,
    path: frame.path(outermostFigure(node)),
    labels: labelsWithin(node, frame),
    externalLabel: frame.placedLabel(node.externalLabel),
    ports: namedPorts(node).map(({ name, box }) => ({ name, ...frame.box(box, center) })),
    attributes: textsOf(source.attributes),
  };
}

function labelsWithin({ shape, label, center }: DrawnNode, frame: Frame): LayoutLabel[] {
  if (shape.kind === "point") return [];
  if (shape.kind === "polygon") return [frame.label(label, center)];
  return preorder([shape.root], ({ fields }) => fields).flatMap(({ label, box }) => {
    const x = center.x + (box.left + box.right) / 2;
    const y = center.y + (box.bottom + box.top) / 2;
    return label ? [frame.label(label, { x, y })] : [];
  });
}

/** @param endings The clusters that `ltail` and `lhead` can name. */
function toEdge(edge: DrawnEdge, endings: ReadonlySet<string>, frame: Frame): LayoutEdge {
  const { tail, head, key, attributes } = edge.source;
  const splines = tailToHead(edge.splines);
  const clusterIn = (name: string): string | null =>
    endings.has(attributes.text(name)) ? attributes.text(name) : null;
  return {
    tail: tail.givenName,
    head: head.givenName,
    tailPort: attributes.get("tailport") || null,
    headPort: attributes.get("headport") || null,
    tailCluster: tail.cluster?.name ?? clusterIn("ltail"),
    headCluster: head.cluster?.name ?? clusterIn("lhead"),
    key: key ?? null,
    splines: splines.map(({ points }) => points.map((point) => frame.point(point))),
    path: splines.map(({ points }) => frame.path({ kind: "bezier", points })).join(""),
    arrowheads: toArrowheads(edge, frame),
    label: frame.placedLabel(edge.label),
    externalLabel: frame.placedLabel(edge.externalLabel),
    tailLabel: frame.placedLabel(edge.tailLabel),
    headLabel: frame.placedLabel(edge.headLabel),
    attributes: textsOf(attributes),
  };
}

function toArrowheads({ source, splines }: DrawnEdge, frame: Frame): LayoutArrowhead[] {
  const pen = readArrowPen(source.attributes);
  return tailToHead(splines).flatMap(({ points, startArrow, endArrow }) => {
    const at = (end: "tail" | "head", arrow: DrawnArrow | undefined): LayoutArrowhead[] => {
      if (!arrow) return [];
      const base = points.at(end === "tail" ? 0 : -1)!;
      const shapes = arrowOutline(arrow, base, pen).map((figure) => ({
        path: frame.path(figure),
        filled: figure.filled,
      }));
      return [{ end, base: frame.point(base), tip: frame.point(arrow.tip), shapes }];
    };
    return [...at("tail", startArrow), ...at("head", endArrow)];
  });
}

function toClusters(drawing: Drawing, frame: Frame): LayoutCluster[] {
  const parents = new Map<DrawnCluster, string>();
  return preorder(drawing.clusters, ({ clusters }) => clusters).map((cluster) => {
    const { source, box, title } = cluster;
    const name = source.givenName ?? source.name;
    for (const child of cluster.clusters) parents.set(child, name);
    return {
      name,
      ...frame.box(box),
      parent: parents.get(cluster) ?? null,
      label: frame.placedLabel(title),
      nodes: (drawing.members.get(source) ?? source).nodes.map(({ givenName }) => givenName),
      attributes: textsOf(source.attributes),
    };
  });
}

function textsOf(attributes: Attributes): Record<string, string> {
  return Object.fromEntries(attributes.stated().map(([name, { text }]) => [name, text]));
}

/** The one walk over a drawing, which decides what is painted and in what order. */

import { type Box, overlap } from "../core/math/geometry.ts";
import type { Context } from "../core/model/context.ts";
import {
  type Drawing,
  type DrawnCluster,
  type DrawnEdge,
  drawnEnd,
  type DrawnNode,
} from "../core/model/drawn/drawing.ts";
import {
  endsOf,
  type SourceEdge,
  type SourceEnd,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../core/model/source/source_graph.ts";
import { postorder, preorder } from "../core/model/traversal.ts";
import { parseStyle, type StyleItem } from "../core/shapes/style.ts";
import { graphEscapes, substitute } from "../core/shapes/text/escapes.ts";
import { paintBackground } from "./background.ts";
import { isEdgeInView, nodeBox } from "./bounds.ts";
import { paintCluster } from "./cluster.ts";
import { paintLabel, paintNode } from "./content/mod.ts";
import { paintEdge } from "./edge/mod.ts";
import { type Layer, selectLayers, showsCluster, showsEdge, showsNode } from "./layers.ts";
import { hyperlinkOf } from "./hyperlinks.ts";
import type { Medium, Painter } from "./painter.ts";
import { Palette } from "./palette.ts";
import { Pen, type Surface } from "./pen.ts";
import type { Subject } from "./subject.ts";
import type { View } from "./view.ts";

/** Hands everything in view to the painter, one layer after another. */
export function paintDrawing(
  drawing: Drawing,
  view: View,
  medium: Medium,
  painter: Painter,
  context: Context,
): void {
  const paint = layerPainter(drawing, view.dpi, medium, painter, context);
  warnAboutPages(drawing.graph, context);
  for (const layer of selectLayers(drawing.graph, medium.layered, context.warn)) {
    paint(layer, view.clip);
  }
}

/** For a format that has pages: each call paints what one layer has within `clip`. */
export function layerPainter(
  drawing: Drawing,
  dpi: number,
  medium: Medium,
  painter: Painter,
  context: Context,
): (layer: Layer, clip: Readonly<Box>) => void {
  let cells = 0;
  const palette = new Palette(medium.webColors, context);
  const surface = { painter, medium, palette, context, dpi, nextCellNumber: () => cells++ };
  return (layer, clip) => new LayerWalk(drawing, clip, layer, surface).paint();
}

export function warnAboutPages({ attributes }: SourceGraph, { warn }: Context): void {
  for (const name of ["page", "pagedir"]) {
    if (!attributes.text(name)) continue;
    warn(
      "attribute",
      `${name} does not split the drawing: this format has one page`,
      attributes.place(name),
    );
  }
}

class LayerWalk {
  readonly #drawing: Drawing;
  readonly #clip: Readonly<Box>;
  readonly #layer: Layer;
  readonly #surface: Surface;
  /** Keeps the ids of later layers apart from those of the first. */
  readonly #layerPrefix: string;
  /** Keeps the generated ids of a graph with an `id` apart from those of other graphs. */
  readonly #graphPrefix: string;
  /** Every other pen starts as the background and the title leave this one. */
  readonly #rootPen: Pen;

  constructor(drawing: Drawing, clip: Readonly<Box>, layer: Layer, surface: Surface) {
    const { graph, title } = drawing;
    const id = graph.attributes.text("id");
    this.#drawing = drawing;
    this.#clip = clip;
    this.#layer = layer;
    this.#surface = surface;
    this.#layerPrefix = layer.number > 1 ? `${layer.name}_` : "";
    this.#graphPrefix = id && `${substitute(id, graphEscapes(graph, title?.content.text))}_`;
    const rawId = this.#rawId(graph, "graph0");
    this.#rootPen = new Pen(surface, {
      kind: "graph",
      drawn: drawing,
      source: graph,
      graph,
      layer,
      rawId,
    });
  }

  paint(): void {
    const { painter, medium } = this.#surface;
    const { clusters } = this.#drawing;
    const childrenOf = (cluster: DrawnCluster) => this.#shown(cluster.clusters);
    painter.beginSubject(this.#rootPen.subject);
    this.#paintBackdrop();
    if (!medium.innermostFirst) {
      for (const cluster of preorder(this.#shown(clusters), childrenOf)) {
        this.#paintCluster(cluster);
      }
    }
    this.#paintNodesAndEdges();
    if (medium.innermostFirst) {
      for (const cluster of postorder(this.#shown(clusters), childrenOf)) {
        this.#paintCluster(cluster);
      }
    }
    painter.endSubject(this.#rootPen.subject);
  }

  #paintBackdrop(): void {
    const pen = this.#rootPen;
    const { title } = this.#drawing;
    const paint = () => {
      paintBackground(pen, this.#clip, this.#drawing.holdsBackground);
      pen.part = "label";
      if (title) paintLabel(pen, title.content, title.center);
    };
    pen.setColor("black");
    pen.setFillColor("lightgrey");
    pen.link = hyperlinkOf(pen.subject);
    // In an image map the graph's link would hide all others, so the map writes it last itself.
    if (this.#surface.medium.innermostFirst) paint();
    else pen.linked(pen.link, this.#clip, paint);
  }

  #paintNodesAndEdges(): void {
    const { graph, edges } = this.#drawing;
    const ends = endsOf(graph);
    const order = graph.attributes.get("outputorder");
    const visited = new Uint8Array(ends.length);
    const visit = (end: SourceEnd) => {
      if (!visited[end.index]) this.#paintNode(drawnEnd(this.#drawing, end));
      visited[end.index] = 1;
    };
    if (order === "nodesfirst") ends.forEach(visit);
    for (const node of ends) {
      if (order !== "edgesfirst") visit(node);
      for (const edge of node.outEdges) {
        if (order !== "edgesfirst") visit(edge.head);
        this.#paintEdge(edges[edge.index]);
      }
    }
    ends.forEach(visit);
  }

  #shown(clusters: readonly DrawnCluster[]): DrawnCluster[] {
    const { members } = this.#drawing;
    return clusters.filter(({ source }) =>
      showsCluster(this.#layer, source, members.get(source) ?? source)
    );
  }

  #paintCluster(drawn: DrawnCluster): void {
    const { source } = drawn;
    const { graph } = this.#drawing;
    const rawId = this.#rawId(source, "clust" + source.index);
    const pen = this.#begin({ kind: "cluster", drawn, source, graph, layer: this.#layer, rawId });
    pen.linked(pen.link, drawn.box, () => paintCluster(pen, drawn));
    this.#surface.painter.endSubject(pen.subject);
  }

  #paintNode(drawn: DrawnNode): void {
    const { source, externalLabel } = drawn;
    const { graph } = this.#drawing;
    if (!showsNode(this.#layer, source) || !overlap(nodeBox(drawn), this.#clip)) return;
    // An end at a cluster gets its comments, like an invisible node.
    if (!this.#introduce(source, source.name) || source.cluster) return;
    const rawId = this.#rawId(source, "node" + ((source.serial ?? source.index) + 1));
    const pen = this.#begin({ kind: "node", drawn, source, graph, layer: this.#layer, rawId });
    pen.linked(pen.link, "outline", () => paintNode(pen, drawn));
    pen.part = "label";
    if (externalLabel?.placed) paintLabel(pen, externalLabel.content, externalLabel.center);
    this.#surface.painter.endSubject(pen.subject);
  }

  #paintEdge(drawn: DrawnEdge): void {
    const { source } = drawn;
    const { graph } = this.#drawing;
    if (!isEdgeInView(drawn, this.#clip) || !showsEdge(this.#layer, source)) return;
    const style = this.#introduce(
      source,
      source.tail.name + (graph.directed ? "->" : "--") + source.head.name,
    );
    if (!style) return;
    const rawId = this.#rawId(source, "edge" + ((source.serial ?? source.index) + 1));
    const pen = this.#begin({ kind: "edge", drawn, source, graph, layer: this.#layer, rawId });
    paintEdge(pen, drawn, style);
    this.#surface.painter.endSubject(pen.subject);
  }

  /** Writes the comments, which an invisible object gets too, and returns a visible one's style. */
  #introduce(
    { attributes, place }: SourceNode | SourceEdge,
    name: string,
  ): StyleItem[] | undefined {
    const { painter, context } = this.#surface;
    context.meter.spend(200);
    const comment = attributes.text("comment");
    if (name) painter.comment(name);
    if (comment) painter.comment(comment);
    const text = attributes.text("style");
    const style = text ? parseStyle(text, context.warn, place) : [];
    return style.some(({ name }) => name === "invis") ? undefined : style;
  }

  #begin(subject: Subject): Pen {
    const pen = new Pen(this.#surface, subject, this.#rootPen);
    pen.link = hyperlinkOf(subject);
    this.#surface.painter.beginSubject(subject);
    return pen;
  }

  #rawId({ attributes }: SourceSubgraph | SourceNode | SourceEdge, generated: string): string {
    return this.#layerPrefix + (attributes.text("id") || this.#graphPrefix + generated);
  }
}

/**
 * circo: each biconnected component on a circle, with the circles arranged as a tree. Six and
 * Tollis, "A Framework for Circular Drawings of Networks", Graph Drawing 1999.
 *
 * `blocks.ts` splits each connected component into blocks, `order/` orders the nodes of each around
 * its circle, and `arrange.ts` places the circles.
 */

import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { encloseText } from "../shared/corrections/text_bounds.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import type { Placement } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { settleAndRoute } from "../shared/free_routing/mod.ts";
import { overlapProblemOf, removeOverlaps } from "../shared/overlap/mod.ts";
import {
  connectedComponents,
  packPlacements,
  readPacking,
  silhouetteOf,
} from "../shared/packing/mod.ts";
import { arrangeBlocks } from "./arrange.ts";
import { type Block, findBlocks, singleBlock } from "./blocks.ts";
import { orderCircle } from "./order/mod.ts";
import { induce, type SimpleGraph, simplify } from "./simple_graph.ts";

interface Settings {
  /** `oneblock`: whether each component goes on a single circle. */
  readonly oneBlock: boolean;
  readonly rootName: string | undefined;
  /** `mindist`: the least distance between two nodes, in inches. */
  readonly gap: number;
}

interface Component extends Placement {
  readonly graph: SimpleGraph;
}

export function layOutCirco(graph: SourceGraph, context: Context): Drawing {
  const drawing = startDrawing(upright(graph, context));
  if (graph.nodes.length === 0) return encloseText(drawing, context);

  context.meter.report("ordering");
  const settings = readSettings(graph);
  const parts = connectedComponents(drawing)
    .map((nodes) => layOutComponent(nodes, settings, context));
  settleAndRoute(drawing, separate(drawing, parts, context), context);
  finishDrawing(drawing, context);
  return drawing;
}

function readSettings({ attributes }: SourceGraph): Settings {
  return {
    oneBlock: attributes.flag("oneblock"),
    rootName: attributes.get("root"),
    gap: attributes.number("mindist", 1, 0),
  };
}

function layOutComponent(
  nodes: readonly DrawnNode[],
  { oneBlock, rootName, gap }: Settings,
  { meter }: Context,
): Component {
  const graph = simplify(nodes.map(({ source }) => source), meter);
  const blocks = oneBlock
    ? singleBlock(graph)
    : findBlocks(graph, chooseRoot(nodes, rootName), meter);
  const orderOf = ({ nodes }: Block): number[] =>
    Array.from(orderCircle(induce(graph, nodes), meter), (index) => nodes[index]);
  const diameters = nodes.map(({ shape: { inches } }) => Math.max(inches.width, inches.height));
  return { nodes, graph, positions: arrangeBlocks(blocks, { orderOf, diameters, gap, meter }) };
}

/** The node that the graph's `root` names, or else the first with `root=true`, or the first. */
function chooseRoot(nodes: readonly DrawnNode[], name: string | undefined): number {
  const named = nodes.findIndex(({ source }) => source.givenName === name);
  if (named >= 0) return named;
  return Math.max(nodes.findIndex(({ source }) => source.attributes.flag("root")), 0);
}

/** As in Graphviz, `overlap`, `normalize` and `scale` apply only to a connected graph. */
function separate(drawing: Drawing, parts: readonly Component[], context: Context): Placement {
  const { attributes } = drawing.graph;
  if (parts.length === 1) {
    removeOverlaps(overlapProblemOf(drawing.graph, drawing.nodes, parts[0].positions), context);
    return parts[0];
  }
  // Graphviz packs the simplified graph, so of two opposite edges only the first covers cells.
  const silhouettes = parts.map((part) => {
    const silhouette = silhouetteOf(drawing, part);
    const { nodes } = silhouette;
    const edges = part.graph.heads.flatMap((heads, tail) =>
      heads.map((head) => ({ tail: nodes[tail], head: nodes[head], splines: [] }))
    );
    return { ...silhouette, edges };
  });
  const options = { silhouettes, beforeRouting: true };
  return packPlacements(drawing, parts, readPacking(attributes, "node"), context, options);
}

/**
 * twopi: radial drawings, with each node on the ring of its distance from a root. Wills,
 * "NicheWorks: Interactive Visualization of Very Large Graphs", Graph Drawing 1997. Matches
 * Graphviz's `circleLayout`.
 */

import { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { encloseText } from "../shared/corrections/text_bounds.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import type { Placement } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { settleAndRoute } from "../shared/free_routing/mod.ts";
import { overlapProblemOf, removeOverlaps } from "../shared/overlap/mod.ts";
import { connectedComponents, packPlacements, readPacking } from "../shared/packing/mod.ts";
import { placeOnRings, readRingSeparations } from "./rings.ts";
import { Roots } from "./roots.ts";
import { adjacencyOf, findCenter, growTree } from "./tree.ts";

export function layOutTwopi(graph: SourceGraph, context: Context): Drawing {
  const { attributes } = graph;
  const drawing = startDrawing(upright(graph, context));
  if (graph.nodes.length === 0) return encloseText(drawing, context);

  const { meter } = context;
  meter.report("placing");
  const roots = new Roots(drawing, context.warn);
  const separations = readRingSeparations(attributes);
  const random = new Rand();
  const layOutComponent = (nodes: readonly DrawnNode[]): Placement => {
    const sources = nodes.map(({ source }) => source);
    const adjacency = adjacencyOf(sources, meter);
    const root = roots.choose(sources, () => findCenter(adjacency));
    const tree = growTree(adjacency, root, context.warn);
    meter.check();
    const positions = placeOnRings(tree, separations);
    meter.check();
    removeOverlaps({ ...overlapProblemOf(graph, nodes, positions), random }, context);
    return { nodes, positions };
  };
  const parts = connectedComponents(drawing).map(layOutComponent);
  const whole = parts.length === 1
    ? parts[0]
    : packPlacements(drawing, parts, readPacking(attributes, "node"), context, {
      beforeRouting: true,
    });
  settleAndRoute(drawing, whole, context);
  finishDrawing(drawing, context);
  return drawing;
}

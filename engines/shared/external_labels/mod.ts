/**
 * Finds room for the labels that no engine places: `xlabel`, and whatever other edge labels are
 * left. Matches Graphviz's `addXLabels`.
 */

import { ORIGIN, type Point, type Size, transposed } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type {
  Drawing,
  DrawnEdge,
  DrawnLabel,
  EdgeStyle,
} from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import { describeEdge } from "../../../core/model/source/source_graph.ts";
import { postorder } from "../../../core/model/traversal.ts";
import { toPoints } from "../../../core/shapes/node/dimensions.ts";
import { growToLabel, labelSize, placeLabel } from "../routing/labels.ts";
import { headPoint, middlePoint, tailPoint } from "./anchors.ts";
import { placeTags, type Site, type Tag } from "./search.ts";

export interface Routing {
  /** Decides how the middle of an edge is found. */
  readonly edgeStyle: EdgeStyle;
  /** Whether the engine has already placed the edges' main labels. */
  readonly edgeLabelsDone: boolean;
}

const NO_SIZE: Size = { width: 0, height: 0 };

/** Works in the rank frame, and grows the drawing's box to hold the labels. */
export function placeExternalLabels(drawing: Drawing, routing: Routing, context: Context): void {
  if (!hasLabelsToPlace(drawing, routing)) return;
  const { attributes } = drawing.graph;
  const sideways = isSideways(drawing.rankDirection);
  const { sites, tags } = collectSites(drawing, routing.edgeStyle, context);
  if (tags.size === 0) return;
  context.meter.report("labels");
  placeTags(sites, attributes.flag("forcelabels", true), context.meter);

  for (const [label, { corner, size, placed }] of tags) {
    if (!placed) {
      const cause = `the label "${label.content.text}" has no free place, and is left out`;
      context.warn("layout", cause, attributes.place("forcelabels"));
      continue;
    }
    placeLabel(label, { x: corner.x + size.width / 2, y: corner.y + size.height / 2 });
    growToLabel(drawing.box, label, sideways);
  }
}

function hasLabelsToPlace({ nodes, edges }: Drawing, { edgeLabelsDone }: Routing): boolean {
  return nodes.some((node) => node.externalLabel) ||
    edges.some((edge) =>
      edge.externalLabel || edge.tailLabel || edge.headLabel || (edge.label && !edgeLabelsDone)
    );
}

/** The nodes, edge points and placed labels that labels attach to or avoid, in placing order. */
function collectSites(
  drawing: Drawing,
  style: EdgeStyle,
  { warn, corrections }: Context,
): { sites: Site[]; tags: Map<DrawnLabel, Tag> } {
  const sideways = isSideways(drawing.rankDirection);
  const sites: Site[] = [];
  const tags = new Map<DrawnLabel, Tag>();
  const addSite = ({ x, y }: Point, size: Size, label?: DrawnLabel): void => {
    const tag = label && { size: labelSize(label, sideways), corner: ORIGIN, placed: false };
    sites.push({ corner: { x: x - size.width / 2, y: y - size.height / 2 }, size, tag });
    if (tag) tags.set(label, tag);
  };
  const addObstacle = (label: DrawnLabel | undefined): void => {
    if (label?.placed) addSite(label.center, labelSize(label, sideways));
  };
  const addEdge = (edge: DrawnEdge): void => {
    const { source, splines } = edge;
    const anchored = [
      [edge.label, middlePoint],
      [edge.tailLabel, tailPoint],
      [edge.headLabel, headPoint],
      [edge.externalLabel, middlePoint],
    ] as const;
    for (const [label, anchorOn] of anchored) {
      if (!label || label.placed) addObstacle(label);
      else if (style !== "none" && splines.length > 0) {
        addSite(anchorOn(splines, style), NO_SIZE, label);
      } else if (splines.length === 0 || !corrections.allows("lost-label")) {
        const cause = `${describeEdge(source, drawing.graph)} has no route to put its label on`;
        return warn("layout", cause, source.place);
      }
    }
  };

  for (const { source, center, shape: { inches }, externalLabel } of drawing.nodes) {
    const size = toPoints(inches);
    const waiting = externalLabel?.placed ? undefined : externalLabel;
    addSite(center, sideways ? transposed(size) : size, waiting);
    addObstacle(externalLabel);
    for (const { index } of source.outEdges) addEdge(drawing.edges[index]);
  }
  for (const { title } of postorder(drawing.clusters, ({ clusters }) => clusters)) {
    addObstacle(title);
  }
  return { sites, tags };
}

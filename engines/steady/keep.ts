/** Gives the drawing the routes and labels of an earlier picture, wherever they still fit. */

import { add, type Box, boxCenter, isSamePoint, type Point } from "../../core/math/geometry.ts";
import type {
  Drawing,
  DrawnArrow,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
  Spline,
} from "../../core/model/drawn/drawing.ts";
import {
  matchEdges,
  type Memory,
  type RememberedEdge,
  statesTheSame,
} from "../../core/model/memory.ts";
import type { Scene } from "../shared/corrections/scene.ts";
import type { Region } from "../shared/drawing/regions.ts";
import { labelsOf } from "../shared/drawing/transform.ts";
import { placeLabel } from "../shared/routing/labels.ts";
import { groupBy } from "../shared/structures/grouping.ts";
import { isSameShift, nameOf, type Shifts } from "./settle.ts";
import { fitsAsBefore, type Sketch } from "./sketch.ts";

/** What an edge stops at: its node, or a cluster. */
export type StopOf = (edge: DrawnEdge, end: "tail" | "head") => DrawnNode | Region;

/** With another value for one of these, no route is kept. */
const ROUTING_ATTRIBUTES = ["splines", "concentrate", "compound"];

/** Returns the edges that need a new route. */
export function keepWhatFits(
  sketch: Sketch,
  scene: Scene,
  memory: Memory,
  shifts: Shifts,
  stopOf: StopOf,
): readonly DrawnEdge[] {
  const { graph: { attributes }, edges } = sketch.drawing;
  if (!memory.isIntact) return edges;
  keepLabels(sketch, memory, shifts);
  const isRestyled = ROUTING_ATTRIBUTES.some((name) =>
    attributes.text(name) !== (memory.attributes[name] ?? "")
  );
  return isRestyled ? edges : keepRoutes(scene, memory, shifts, stopOf);
}

export function avoidsNodes({ edgeStyle }: Drawing): boolean {
  return edgeStyle !== "line" && edgeStyle !== "curved";
}

function keepLabels({ drawing, regions }: Sketch, memory: Memory, shifts: Shifts): void {
  for (const node of drawing.nodes) {
    keep(node.externalLabel, memory.nodes.get(nameOf(node))?.externalLabel, shifts.get(node));
  }
  for (const region of regions.all.slice(1)) {
    keep(region.title, memory.clusters.get(nameOf(region))?.title, shifts.get(region));
  }
}

/** The edges between two nodes are kept all or none. Returns the others. */
function keepRoutes(scene: Scene, memory: Memory, shifts: Shifts, stopOf: StopOf): DrawnEdge[] {
  const { drawing, drawing: { graph, edges }, context: { pins } } = scene;
  // With pins, even the straight edges that an engine has just drawn are to go round nodes.
  const isClear = ({ tail, head }: DrawnEdge, points: readonly Point[], shift: Point): boolean => {
    const counts = (node: DrawnNode): boolean =>
      pins ? node !== tail && node !== head : !isSameShift(shifts.get(node), shift);
    return !avoidsNodes(drawing) ||
      scene.crossedBy(points, ({ node }) => counts(node)).length === 0;
  };
  // Another outline or other ports can have the same size.
  const restated = new Set(
    drawing.nodes.filter((node) =>
      !statesTheSame(node.source.attributes, memory.nodes.get(nameOf(node))?.attributes ?? {})
    ),
  );
  const earlier = matchEdges(memory, graph.edges);
  const stillFits = (edge: DrawnEdge): boolean => {
    const before = earlier[edge.source.index];
    const shift = shifts.get(stopOf(edge, "tail"));
    return before !== undefined && isSameShift(shift, shifts.get(stopOf(edge, "head"))) &&
      !restated.has(edge.tail) && !restated.has(edge.head) &&
      statesTheSame(edge.source.attributes, before.attributes) &&
      labelsOf(edge).every((label, at) => fitsAsBefore(label, before.labels[at])) &&
      before.splines.every((points) =>
        isClear(edge, points.map((point) => add(point, shift!)), shift!)
      );
  };
  // Concentrated edges share their routes, so none can change alone.
  const groups = graph.attributes.flag("concentrate") ? [edges] : groupByEnds(edges);
  return groups.flatMap((group) => {
    if (!group.every(stillFits)) return group;
    for (const edge of group) {
      restore(edge, earlier[edge.source.index]!, shifts.get(stopOf(edge, "tail"))!);
    }
    return [];
  });
}

export function groupByEnds(edges: readonly DrawnEdge[]): DrawnEdge[][] {
  const pairOf = ({ source: { tail, head } }: DrawnEdge): string =>
    `${Math.min(tail.index, head.index)} ${Math.max(tail.index, head.index)}`;
  return [...groupBy(edges, pairOf).values()];
}

function restore(edge: DrawnEdge, before: RememberedEdge, shift: Point): void {
  const arrowAt = (end: "tail" | "head", point: Point): DrawnArrow | undefined => {
    const drawn = before.arrowheads.find((each) =>
      each.end === end && isSamePoint(each.base, point)
    );
    // An edge that stands for its opposite too has that one's arrowhead at its tail.
    const arrow = edge[`${end}Arrow`] ?? edge.headArrow ?? edge.tailArrow;
    return drawn && arrow && { arrow, tip: add(drawn.tip, shift) };
  };
  edge.splines = before.splines.map((points): Spline => ({
    points: points.map((point) => add(point, shift)),
    startArrow: arrowAt("tail", points[0]),
    endArrow: arrowAt("head", points[points.length - 1]),
  }));
  labelsOf(edge).forEach((label, at) => keep(label, before.labels[at], shift));
}

function keep(
  label: DrawnLabel | undefined,
  before: Box | undefined,
  shift: Point | undefined,
): void {
  if (label && before && shift && fitsAsBefore(label, before)) {
    placeLabel(label, add(boxCenter(before), shift));
  }
}

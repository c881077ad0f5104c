/** Routes between nodes that may be anywhere: straight where the way is free, and else round them. */

import { boundsOf, contains, ORIGIN, padded } from "../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode, Spline } from "../../core/model/drawn/drawing.ts";
import { meetsCluster } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import { isVisible } from "../../core/shapes/style.ts";
import { detour } from "../shared/corrections/detour.ts";
import { crossesOwnNode, reroutedLoop } from "../shared/corrections/loops.ts";
import type { NodeBody, Scene } from "../shared/corrections/scene.ts";
import { searchBudget } from "../shared/corrections/search_budget.ts";
import type { Region } from "../shared/drawing/regions.ts";
import { endsOf, settlePorts } from "../shared/free_routing/bundles.ts";
import { routeEdges } from "../shared/free_routing/mod.ts";
import { fitBetween, type Terminal, terminalAt } from "../shared/routing/attach.ts";
import { polylineSpline } from "../shared/routing/fit_spline.ts";
import { bypass, rounded } from "./bypass.ts";
import { avoidsNodes, groupByEnds, type StopOf } from "./keep.ts";
import { nameOf } from "./settle.ts";
import type { Sketch } from "./sketch.ts";

/** Between edges that go round a node side by side. */
const TWIN_GAP = 6;
const CLEARANCE = 8;
/** How far beyond its ends an edge is expected to stray. */
const REACH = 100;

/** `ltail` and `lhead` count where the cluster holds that end of the edge, and not the other. */
export function findStops({ drawing: { graph }, regions }: Sketch): StopOf {
  const isCompound = graph.attributes.flag("compound");
  const around = ({ source }: DrawnNode): Region[] =>
    preorder([regions.homeOf(source)], ({ parent }) => parent ? [parent] : []);
  return (edge, end) => {
    const [node, other] = end === "tail" ? [edge.tail, edge.head] : [edge.head, edge.tail];
    if (node.source.cluster) return regions.homeOf(node.source);
    const name = isCompound ? edge.source.attributes.text(`l${end}`) : "";
    const named = name ? around(node).find((region) => nameOf(region) === name) : undefined;
    return named && !around(other).includes(named) ? named : node;
  };
}

/** @param edges Those that have no route. */
export function routeAnew(
  { ends }: Sketch,
  scene: Scene,
  edges: readonly DrawnEdge[],
  stopOf: StopOf,
): void {
  const { drawing, context } = scene;
  if (drawing.edgeStyle === "none") return;
  const stopsAtCluster = (edge: DrawnEdge): boolean =>
    stopOf(edge, "tail") !== edge.tail || stopOf(edge, "head") !== edge.head;
  for (const edge of edges.filter(stopsAtCluster)) routeToCluster(edge, stopOf);
  // Going round nodes is left to the detours, which look only at those that are in the way.
  const isDirect = drawing.edgeStyle === "spline" || drawing.edgeStyle === "compound" ||
    drawing.edgeStyle === "polyline";
  const direct = isDirect ? { ...drawing, edgeStyle: "line" as const } : drawing;
  routeEdges(direct, ends.filter(({ source }) => !source.cluster), context);

  const hasBudget = searchBudget(context, "some edges still run through nodes");
  for (const twins of groupByEnds(edges)) {
    if (hasBudget()) twins.forEach((edge, at) => goRound(scene, edge, at * TWIN_GAP));
  }
}

function routeToCluster(edge: DrawnEdge, stopOf: StopOf): void {
  settlePorts(edge);
  const [from, to] = endsOf(edge);
  const terminalOf = (end: "tail" | "head"): Terminal => {
    const [stop, arrow] = [stopOf(edge, end), edge[`${end}Arrow`]];
    if ("center" in stop || contains(stop.box, end === "tail" ? to : from)) {
      return terminalAt(edge[end], edge[`${end}Port`], arrow, "TB");
    }
    return { center: ORIGIN, isInside: (point) => contains(stop.box, point), arrow };
  };
  edge.splines = [fitBetween(edge, [from, from, to, to], terminalOf("tail"), terminalOf("head"))];
}

function goRound(scene: Scene, edge: DrawnEdge, berth: number): void {
  const { tail, head, tailPort, headPort, splines: [spline] } = edge;
  if (!spline || !isVisible(edge.source.attributes)) return;
  // From a port on the far side, the straight way leads through the edge's own node.
  const counts = (node: DrawnNode): boolean =>
    node === tail ? tail !== head && tailPort.defined : node !== head || headPort.defined;
  const avoids = avoidsNodes(scene.drawing);
  const isBlocked = avoids && scene.crossedBy(spline.points, ({ node }) => counts(node)).length > 0;
  if (!isBlocked && !(tail === head && crossesOwnNode(scene, edge, spline))) return;
  const better = tail === head
    ? reroutedLoop(scene, edge, avoids)
    : quickDetour(scene, edge, berth) ?? detour(scene, edge, spline, berth);
  if (better) edge.splines = [better];
}

/** For the usual edge, which runs from the middle of one node to the middle of another. */
function quickDetour(scene: Scene, edge: DrawnEdge, berth: number): Spline | undefined {
  const { tail, head, tailPort, headPort, source: { attributes } } = edge;
  const isPlain = !tailPort.defined && !headPort.defined && !meetsCluster(edge.source) &&
    !attributes.text("ltail") && !attributes.text("lhead");
  if (!isPlain) return undefined;
  const isOther = ({ node }: NodeBody): boolean => node !== tail && node !== head;
  const near = padded(boundsOf([tail.center, head.center]), REACH);
  const boxes = scene.bodies.meeting(padded(near, CLEARANCE))
    .filter(isOther).map(({ box }) => padded(box, CLEARANCE + berth));
  const way = bypass(tail.center, head.center, boxes, scene.context.meter);
  if (!way) return undefined;
  const isCurved = scene.drawing.edgeStyle !== "polyline" && scene.drawing.edgeStyle !== "ortho";
  const spline = fitBetween(
    edge,
    isCurved ? rounded(way, CLEARANCE / 2) : polylineSpline(way),
    terminalAt(tail, tailPort, edge.tailArrow, "TB"),
    terminalAt(head, headPort, edge.headArrow, "TB"),
  );
  // Only a way that leaves the boxes' neighbourhood can meet another.
  const isNear = way.every((point) => contains(near, point));
  return isNear || scene.crossedBy(spline.points, isOther).length === 0 ? spline : undefined;
}

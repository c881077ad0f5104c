/**
 * The corrections `label-overlap` and `lost-label`: moves labels that lie on a node or on another
 * label, and places those that the engine left out.
 */

import { type Box, boxAround, nearestIn, padded } from "../../../core/math/geometry.ts";
import type {
  Drawing,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import { describeEdge } from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import { growToLabel, placeLabel } from "../routing/labels.ts";
import { BoxIndex } from "../structures/box_index.ts";
import { TOUCH_DEPTH } from "./curves.ts";
import { type Caption, isBeside, LabelSpots } from "./label_spots.ts";
import { type NodeBody, type Scene, trueSize } from "./scene.ts";
import { searchBudget } from "./search_budget.ts";

/** The part of a line's height, at its top and at its bottom, that letters leave empty. */
const LEADING = 2;

type Fault = "lost" | "left behind" | "covers";

const MESSAGES: Readonly<Record<Fault, string>> = {
  "lost": "is left out, so it is put beside its edge",
  "left behind": "is moved with its edge",
  "covers": "lies on a node or another label, so it is moved",
};

/** The boxes around the letters of the labels whose position is final. */
type Settled = BoxIndex<{ readonly box: Box }>;

/** @param rerouted The edges that got a new route, which their labels may no longer be near. */
export function correctLabels(scene: Scene, rerouted: ReadonlySet<DrawnEdge>): void {
  const captions = scene.context.corrections.allows("label-overlap") ? captionsOf(scene) : [];
  if (captions.length === 0) return;
  const inks = captions.map(({ label }) => ({ box: ink(scene, label) }));
  const settled: Settled = new BoxIndex(inks, scene.context.meter);
  for (const { title, source } of preorder(scene.drawing.clusters, ({ clusters }) => clusters)) {
    if (title && isVisible(source.attributes)) settled.add({ box: ink(scene, title) });
  }

  // Of two labels that overlap, the earlier in the list stays.
  const faulty = new Map<Caption, Fault>();
  captions.forEach((caption, index) => {
    const fault = faultOf(scene, caption, rerouted) ??
      coverOf(scene, caption, inks[index].box, settled);
    if (fault) faulty.set(caption, fault);
    else settled.add(inks[index]);
  });
  if (faulty.size > 0) relocate(scene, faulty, settled);
}

function faultOf(
  scene: Scene,
  caption: Caption,
  rerouted: ReadonlySet<DrawnEdge>,
): Fault | undefined {
  const { label, owner } = caption;
  if (!label.placed) return "lost";
  const hasMoved = "splines" in owner && rerouted.has(owner);
  return hasMoved && !isBeside(scene, caption) ? "left behind" : undefined;
}

/** An edge's label must avoid nodes and other labels. A node's `xlabel` must avoid only nodes. */
function coverOf(
  scene: Scene,
  { label, owner }: Caption,
  area: Box,
  settled: Settled,
): Fault | undefined {
  const core = padded(area, -TOUCH_DEPTH);
  const covers = ("splines" in owner && settled.some(core)) ||
    scene.bodies.some(core, (body) => liesOn(scene, core, body));
  return covers && !scene.given?.has(label) ? "covers" : undefined;
}

function relocate(scene: Scene, faulty: ReadonlyMap<Caption, Fault>, settled: Settled): void {
  const { drawing, context, sideways } = scene;
  const hasBudget = searchBudget(context, "some labels still lie on nodes or on other labels");
  const spots = new LabelSpots(scene, (area) =>
    !settled.some(padded(area, LEADING)) &&
    !scene.bodies.some(area, ({ node }) => isVisible(node.source.attributes)));
  for (const [caption, fault] of faulty) {
    const { label, owner } = caption;
    const free = hasBudget() ? spots.findFree(caption) : undefined;
    const center = free ?? (fault === "covers" ? undefined : spots.fallback(caption));
    if (center) {
      placeLabel(label, center);
      growToLabel(drawing.box, label, sideways);
      const code = fault === "lost" ? "lost-label" : "label-overlap";
      const message = `a label of ${nameOf(owner, drawing)} ${MESSAGES[fault]}`;
      context.corrections.report(code, message, owner.source.place);
    }
    settled.add({ box: ink(scene, label) });
  }
}

/** The visible labels by priority: nodes' `xlabel`s, edges' main labels, then their others. */
function captionsOf({ drawing: { graph, nodes, edges } }: Scene): Caption[] {
  const captions: Caption[] = [];
  const isForced = graph.attributes.flag("forcelabels", true);
  const note = (
    owner: DrawnEdge | DrawnNode,
    label: DrawnLabel | undefined,
    at: Caption["at"],
  ): void => {
    if (!label || !(label.placed || isForced) || !hasInk(label)) return;
    const isDrawn = !("splines" in owner) || owner.splines.length > 0;
    if (isDrawn && isVisible(owner.source.attributes)) captions.push({ label, owner, at });
  };
  for (const node of nodes) note(node, node.externalLabel, "middle");
  for (const edge of edges) note(edge, edge.label, "middle");
  for (const edge of edges) {
    note(edge, edge.tailLabel, "tail");
    note(edge, edge.headLabel, "head");
    note(edge, edge.externalLabel, "middle");
  }
  return captions;
}

function nameOf({ source }: Caption["owner"], { graph }: Drawing): string {
  return "tail" in source ? describeEdge(source, graph) : `node "${source.givenName}"`;
}

/** Graphs often use a blank label just to make room, and that may overlap anything. */
function hasInk({ content }: DrawnLabel): boolean {
  if (content.kind === "html") return true;
  // Only room that the caller draws in has a size and no lines.
  const { lines, size } = content;
  return lines.length === 0 ? size.width > 0 : lines.some(({ text }) => text.trim() !== "");
}

function ink(scene: Scene, label: DrawnLabel): Box {
  const { width, height } = trueSize(label);
  const letters = { width, height: Math.max(height - 2 * LEADING, height / 2) };
  return boxAround(label.center, scene.toRankSize(letters));
}

function liesOn(scene: Scene, area: Box, body: NodeBody): boolean {
  const { left, bottom, right, top } = area;
  const { center, source } = body.node;
  const nearest = nearestIn(area, center);
  const corners = [left, right].flatMap((x) => [{ x, y: bottom }, { x, y: top }]);
  return [nearest, ...corners].some(scene.insideOf(body)) && isVisible(source.attributes);
}

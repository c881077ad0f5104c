/** Finds the labels that lie on a node or another label, or that got no place, and places them. */

import { type Box, boxAround, padded, type Point } from "../../math/geometry.ts";
import type { Drawing, DrawnEdge, DrawnLabel, DrawnNode } from "../../model/drawn/drawing.ts";
import { describeEdge } from "../../model/source/source_graph.ts";
import { preorder } from "../../model/traversal.ts";
import { isVisible } from "../../shapes/style.ts";
import { BoxIndex } from "../box_index.ts";
import { growToLabel, placeLabel } from "../routing/labels.ts";
import { type Caption, isBeside, Spots } from "./label_spots.ts";
import { type Body, GRAZE, type Scene, trueSize } from "./scene.ts";

/** The part of a line's height, at its top and at its bottom, that letters leave empty. */
const LEADING = 2;

type Fault = "lost" | "left behind" | "covers";

const MESSAGES: Readonly<Record<Fault, string>> = {
  "lost": "is left out, so it is put beside its edge",
  "left behind": "is moved with its edge",
  "covers": "lies on a node or another label, so it is moved",
};

/** @param rerouted The edges whose labels may have been left behind. */
export function correctLabels(scene: Scene, rerouted: ReadonlySet<DrawnEdge>): void {
  const { drawing, context: { corrections, meter }, sideways } = scene;
  if (!corrections.allows("label-overlap")) return;
  const captions = captionsOf(scene);
  if (captions.length === 0) return;

  const inkOf = (label: DrawnLabel): { box: Box } => ({ box: ink(scene, label) });
  const titles = preorder(drawing.clusters, ({ clusters }) => clusters)
    .flatMap(({ title, source }) => title && isVisible(source.attributes) ? [inkOf(title)] : []);
  const settled = new BoxIndex(titles.concat(captions.map(({ label }) => inkOf(label))), meter);
  for (const title of titles) settled.add(title);
  const faultOf = (caption: Caption): Fault | undefined => {
    const { label, owner } = caption;
    if (!label.placed) return "lost";
    if (scene.given?.has(label)) return undefined;
    if ("splines" in owner && rerouted.has(owner) && !isBeside(scene, caption)) {
      return "left behind";
    }
    const core = padded(ink(scene, label), -GRAZE);
    const covers = ("splines" in owner && settled.meeting(core).length > 0) ||
      scene.bodiesNear(core).some((body) => liesOn(scene, core, body));
    return covers ? "covers" : undefined;
  };

  // Of two labels in one place, the first stays. A node's `xlabel` yields only to nodes.
  const faulty = captions.flatMap((caption) => {
    const fault = faultOf(caption);
    if (!fault) settled.add(inkOf(caption.label));
    return fault ? [{ caption, fault }] : [];
  });
  if (faulty.length === 0) return;

  const spots = new Spots(scene, (area) => {
    const hasNode = scene.bodiesNear(area).some(({ node }) => isVisible(node.source.attributes));
    return !hasNode && settled.meeting(padded(area, LEADING)).length === 0;
  });
  for (const { caption, fault } of faulty) {
    const { label, owner } = caption;
    const center = spots.findFree(caption) ??
      (fault === "covers" ? undefined : spots.home(caption));
    if (center) {
      placeLabel(label, center);
      growToLabel(drawing.box, label, sideways);
      const message = `a label of ${nameOf(owner, drawing)} ${MESSAGES[fault]}`;
      corrections.report(
        fault === "lost" ? "lost-label" : "label-overlap",
        message,
        owner.source.place,
      );
    }
    settled.add(inkOf(label));
  }
}

/** The labels that are meant to show, those first that have the better claim to their place. */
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

/** Blank labels are a common way to make room. */
function hasInk({ content }: DrawnLabel): boolean {
  return content.kind === "html" || content.lines.some(({ text }) => text.trim() !== "");
}

function ink(scene: Scene, label: DrawnLabel): Box {
  const { width, height } = trueSize(label);
  const letters = { width, height: Math.max(height - 2 * LEADING, height / 2) };
  return boxAround(label.center, scene.turned(letters));
}

function liesOn(scene: Scene, { left, bottom, right, top }: Box, body: Body): boolean {
  const { center: { x, y }, source } = body.node;
  const nearest: Point = {
    x: Math.min(Math.max(x, left), right),
    y: Math.min(Math.max(y, bottom), top),
  };
  const corners = [left, right].flatMap((x) => [{ x, y: bottom }, { x, y: top }]);
  return [nearest, ...corners].some(scene.insideOf(body)) && isVisible(source.attributes);
}

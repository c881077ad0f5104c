/** Keeps a node's text inside it. */

import { type Box, ORIGIN, type Size } from "../../math/geometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import type { Label } from "../../model/drawn/label.ts";
import type { PolygonShape, Ring, Shape } from "../../model/drawn/shape.ts";
import { toPoints } from "../node/dimensions.ts";
import { sizeNode } from "../node/mod.ts";
import { sizePolygon } from "../node/polygon.ts";
import type { Sizing } from "../sizing.ts";
import { isVisible } from "../style.ts";
import { keepsToSize, runsOfLabel, runsOfNode } from "./ink.ts";
import { byTrueWidths, findCramped, type Room, roomOfWidth } from "./width.ts";

/** The shares of its room to try aligning a label in. */
const SHARES = [0.8, 0.6, 0.4, 0.2, 0];
/** The factors to try growing a shape by. */
const GROWTHS = [1.1, 1.2, 1.35, 1.5, 1.75, 2, 3];

/** The node itself if its text fits, and otherwise the nearest to it in which the text does. */
export function fitNode(node: DrawnNode, sizing: Sizing): DrawnNode {
  if (!sizing.context.corrections.allows("text-width") || isSureToFit(node)) return node;
  if (sizing.context.sizes?.has(node.source.givenName)) return node;
  if (node.source.attributes.flag("fixedsize")) return fitFixedNode(node, sizing);
  return withinOutline(isTooNarrow(node) ? remeasured(node, sizing) : node, sizing);
}

/** For a node whose size is settled. Its cells can still grow, and its lines can be centred. */
export function fitFixedNode(node: DrawnNode, sizing: Sizing): DrawnNode {
  if (!sizing.context.corrections.allows("text-width") || !isTooNarrow(node)) return node;
  const { shape, label } = node;
  const isCentred = shape.kind === "polygon" && label.kind === "plain" &&
    label.lines.every(({ justification }) => justification === "center");
  if (!isCentred) return remeasured(node, sizing);
  // Nothing would move, but sizing warns if the fixed size is too small.
  sizeNode(node.source, byTrueWidths(sizing));
  return node;
}

/** A box or an ellipse is sized to hold its label's box. */
function isSureToFit({ shape, label }: DrawnNode): boolean {
  return shape.kind === "polygon" && (shape.rectangular || shape.outline.length === 2) &&
    keepsToSize(label);
}

function isTooNarrow(node: DrawnNode): boolean {
  if (node.shape.kind === "polygon" && keepsToSize(node.label)) return false;
  return findCramped(runsOfNode(node, ORIGIN), roomIn(node.shape)) !== undefined &&
    isVisible(node.source.attributes);
}

function remeasured(node: DrawnNode, sizing: Sizing): DrawnNode {
  const { shape, label } = sizeNode(node.source, byTrueWidths(sizing));
  report(node, "is wider than Graphviz estimates, and is measured again", sizing);
  return { ...node, shape, label };
}

/**
 * Graphviz aligns a label as if in an ellipse across and a box upwards, and sizes a skewed shape as
 * a regular one. So text can cross an outline even where its width is right.
 */
function withinOutline(node: DrawnNode, sizing: Sizing): DrawnNode {
  const { shape, label, source } = node;
  if (shape.kind !== "polygon" || shape.rectangular || shape.fixedShape) return node;
  if (holds(shape, label) || shape.peripheries === 0 || !isVisible(source.attributes)) return node;
  for (const candidate of roomier(node, shape, sizing)) {
    if (!holds(candidate.shape, candidate.label)) continue;
    const change = candidate.shape === shape ? "is moved inwards" : "is given room";
    report(node, `crosses its outline, and ${change}`, sizing);
    return { ...node, ...candidate };
  }
  return node;
}

/** The label ever nearer to the middle, and then the shape ever larger. */
function* roomier(
  { source, label }: DrawnNode,
  shape: PolygonShape,
  sizing: Sizing,
): Generator<{ shape: PolygonShape; label: Label }> {
  const { size, space } = label;
  for (const share of SHARES) {
    yield { shape, label: { ...label, space: between(size, space, share) } };
  }
  for (const growth of GROWTHS) {
    const larger = { ...label, size: between({ width: 0, height: 0 }, size, growth) };
    const grown = sizePolygon(source, shape.name, shape.form, larger, sizing);
    yield { shape: grown.shape, label: { ...label, space: size } };
  }
}

function between(from: Size, to: Size, share: number): Size {
  return {
    width: from.width + share * (to.width - from.width),
    height: from.height + share * (to.height - from.height),
  };
}

function holds(shape: PolygonShape, label: Label): boolean {
  const room = roomIn(shape);
  return runsOfLabel(label, ORIGIN).every(({ ink }) => room(ink));
}

/** A label may leave a `fixedsize=shape` outline, but not the room that is kept for the node. */
function roomIn(shape: Shape): Room {
  if (shape.kind !== "polygon" || shape.fixedShape) {
    return roomOfWidth(toPoints(shape.inches).width);
  }
  const [ring] = shape.rings;
  if (shape.rectangular) return roomOfWidth(2 * Math.abs(ring[0].x));
  return (ink) => ring.length === 2 ? isInEllipse(ink, ring) : isInPolygon(ink, ring);
}

function isInEllipse({ left, bottom, right, top }: Readonly<Box>, [, radii]: Ring): boolean {
  const x = Math.max(-left, right) / radii.x;
  const y = Math.max(-bottom, top) / radii.y;
  return x * x + y * y <= 1;
}

function isInPolygon({ left, bottom, right, top }: Readonly<Box>, ring: Ring): boolean {
  return [bottom, top].every((y) => {
    // An odd number of sides must cross this height before the ink, and none within it.
    let before = 0;
    for (let i = 0; i < ring.length; i++) {
      const from = ring[i];
      const to = ring[(i + 1) % ring.length];
      if (from.y > y === to.y > y) continue;
      const x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
      if (x <= left) before++;
      else if (x < right) return false;
    }
    return before % 2 === 1;
  });
}

function report({ source }: DrawnNode, problem: string, { context }: Sizing): void {
  const message = `the label of node "${source.givenName}" ${problem}`;
  context.corrections.report("text-width", message, source.place);
}

/** The correction `text-width`: text that is wider than Graphviz thinks, and has no room for that. */

import { type Box, ORIGIN } from "../../math/geometry.ts";
import type { Label } from "../../model/drawn/label.ts";
import type { Font } from "../../model/drawn/text.ts";
import type { Hooks } from "../../model/hooks.ts";
import type { Value } from "../../model/source/attributes.ts";
import { sizeLabel } from "../label.ts";
import type { LabelOwner, Sizing } from "../sizing.ts";
import { isVisible } from "../style.ts";
import { measureSpan } from "../text/measure.ts";
import { keepsToSize, type Run, runsOfLabel, TOLERANCE } from "./ink.ts";

/** Whether a room holds some ink. */
export type Room = (ink: Readonly<Box>) => boolean;

/**
 * How far a label beside an edge or a node may stick out at either end, in points: the usual gap
 * between nodes. One that covers something even so is moved after the layout.
 */
export const LOOSE_LABEL_MARGIN = 18;

/** A label that is no node's own. It keeps its size if its text is within `margin` of that. */
export function sizeLooseLabel(value: Value, font: Font, owner: LabelOwner, margin: number): Label {
  const label = sizeLabel(value, font, owner);
  const { attributes, sizing } = owner;
  if (!sizing.context.corrections.allows("text-width") || keepsToSize(label)) return label;
  const room = roomOfWidth(label.size.width + 2 * margin);
  const cramped = findCramped(runsOfLabel(label, ORIGIN), room);
  if (!cramped || !isVisible(attributes)) return label;
  const message = `"${cramped.span.text}" is wider than Graphviz estimates, and is given room`;
  sizing.context.corrections.report("text-width", message, value.place);
  return sizeLabel(value, font, { ...owner, sizing: byTrueWidths(sizing) });
}

/** The first run that was misjudged, and so leaves the room or its compartment, or runs into the next. */
export function findCramped(runs: readonly Run[], room: Room): Run | undefined {
  return runs.find((run, index) => {
    const { span, ink, compartment } = run;
    if (span.trueWidth <= span.size.width + TOLERANCE) return false;
    if (compartment && (ink.left < compartment.left || ink.right > compartment.right)) return true;
    return !room(ink) || runsInto(run, runs[index + 1]);
  });
}

function runsInto({ baseline, ink }: Run, next: Run | undefined): boolean {
  return next?.baseline === baseline && ink.right > next.ink.left && ink.left < next.ink.right;
}

/** A room around the origin that is bounded only at its sides. */
export function roomOfWidth(width: number): Room {
  return ({ left, right }) => -left <= width / 2 && right <= width / 2;
}

/** Sizing in which each span is as wide as it truly is. */
export function byTrueWidths(sizing: Sizing): Sizing {
  const { context } = sizing;
  const textWidth: Hooks["textWidth"] = (text, font, style) =>
    measureSpan(text, font, style, "left", context).trueWidth;
  return { ...sizing, context: { ...context, hooks: { ...context.hooks, textWidth } } };
}

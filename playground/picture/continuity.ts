/// <reference lib="dom" />

/** What keeps a person's place when one picture follows another. */

import { distance } from "../../core/math/geometry.ts";
import {
  isNodeKey,
  middleOf,
  nodeKey,
  overlaps,
  type Parts,
  type Places,
  placesOf,
  shiftBetween,
} from "./parts.ts";

export const GLIDE: KeyframeAnimationOptions = { duration: 350, easing: "ease-in-out" };

/** More parts in view than this would stutter. */
const MOST_GLIDING = 600;

/**
 * The node to hold still: of those in both pictures, the one nearest to the middle of the view.
 * Nodes that are in view and `atHand` go first.
 */
export function chooseAnchor(
  before: Places,
  after: Parts,
  view: DOMRect,
  atHand: readonly string[],
): string | undefined {
  const lasting = [...before].filter(([key]) => isNodeKey(key) && after.has(key));
  const favoured = new Set(atHand.map(nodeKey));
  const watched = lasting.filter(([key, place]) => favoured.has(key) && overlaps(place, view));
  return (watched.length > 0 ? watched : lasting)
    .map(([key, place]) => ({ key, away: distance(middleOf(place), middleOf(view)) }))
    .sort((a, b) => a.away - b.away)[0]?.key;
}

export function mayAnimate(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Parts slide from where they were. Those that are new, or of another shape, fade in. */
export function glide(before: Places, parts: Parts, view: DOMRect): void {
  const inView = [...placesOf(parts)].filter(([, place]) => overlaps(place, view));
  if (inView.length === 0 || inView.length > MOST_GLIDING) return;
  const { a, b, c, d } = parts.get(inView[0][0])!.getScreenCTM()!.inverse();
  for (const [key, place] of inView) {
    const [part, old] = [parts.get(key)!, before.get(key)];
    if (!old || !(isNodeKey(key) || isSameSize(old, place))) {
      part.animate({ opacity: [0, 0.15, 1] }, GLIDE);
      continue;
    }
    const { x, y } = shiftBetween(place, old);
    const start = `translate(${a * x + c * y}px, ${b * x + d * y}px)`;
    if (Math.hypot(x, y) > 1) part.animate({ transform: [start, "none"] }, GLIDE);
  }
}

function isSameSize(a: DOMRect, b: DOMRect): boolean {
  return Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < 2;
}

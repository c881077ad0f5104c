/** The polygon around a corridor of boxes. */

import type { Box } from "../../../../core/math/geometry.ts";
import type { Polygon } from "../polygon.ts";

/** How the corridor goes on from one box to a neighbour. */
type Step = "none" | "forward" | "back";

/**
 * Walks forward along the right wall and back along the left. A corridor either keeps its first
 * direction, or turns back once, as the arch of an edge within a rank does; any other gives
 * `undefined`.
 */
export function corridorOutline(boxes: readonly Box[]): Polygon | undefined {
  const outline = new Outline(boxes.length > 1 && boxes[0].bottom > boxes[1].bottom);
  const last = boxes.length - 1;

  for (let index = 0; index <= last; index++) {
    const box = boxes[index];
    const entry = index > 0 ? outline.step(boxes[index - 1], box) : "none";
    const exit = index < last ? outline.step(box, boxes[index + 1]) : "none";
    if (entry === "back" && exit === "forward") return undefined;
    if (entry === "forward" && exit === "back") continue;
    if (entry === "back" || exit === "back" || last === 0) outline.addLeftWall(box);
    else outline.addRightWall(box);
  }

  for (let index = last; index >= 0; index--) {
    const box = boxes[index];
    const entry = index < last ? outline.step(boxes[index + 1], box) : "none";
    const exit = index > 0 ? outline.step(box, boxes[index - 1]) : "none";
    if (entry === "back" && exit === "forward") return undefined;
    if (entry === "forward" || (entry !== "back" && exit !== "back")) outline.addRightWall(box);
    if (entry === "back" || exit === "back") outline.addLeftWall(box);
  }
  return outline.polygon;
}

/** Treats a corridor that starts downward as the mirror image of one that starts upward. */
class Outline {
  readonly polygon: Polygon = { xs: [], ys: [] };
  readonly #downward: boolean;

  constructor(downward: boolean) {
    this.#downward = downward;
  }

  step(from: Box, to: Box): Step {
    return (this.#downward ? to.top < from.top : to.bottom > from.bottom) ? "forward" : "back";
  }

  /** Walked forward. */
  addRightWall({ right, bottom, top }: Box): void {
    this.polygon.xs.push(right, right);
    this.polygon.ys.push(this.#downward ? top : bottom, this.#downward ? bottom : top);
  }

  /** Walked back. */
  addLeftWall({ left, bottom, top }: Box): void {
    this.polygon.xs.push(left, left);
    this.polygon.ys.push(this.#downward ? bottom : top, this.#downward ? top : bottom);
  }
}

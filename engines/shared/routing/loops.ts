/** Edges from a node to itself. Matches Graphviz's `makeSelfEdge`. */

import { add, type Point, type Size } from "../../../core/math/geometry.ts";
import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { type Port, Side } from "../../../core/model/drawn/shape.ts";
import { labelSize, placeLabel } from "./labels.ts";

export interface Loop {
  readonly tailPort: Port;
  readonly headPort: Port;
  readonly label: DrawnLabel | undefined;
}

/** A node's centre, and how far it reaches from there. */
export interface LoopHost extends Point {
  readonly leftWidth: number;
  readonly rightWidth: number;
  readonly height: number;
}

type Direction = keyof Omit<typeof Side, "none">;

const LOOP_WIDTH = 18;

function directionOf({ tailPort, headPort }: Loop): Direction {
  if (!tailPort.defined && !headPort.defined) return "right";
  const sides = tailPort.sides | headPort.sides;
  if (sides & Side.left) return sides & Side.right ? "top" : "left";
  if (tailPort.sides !== headPort.sides) return "right";
  return sides & Side.top ? "top" : sides & Side.bottom ? "bottom" : "right";
}

/** The room that dot keeps to the right of a node. Loops on other sides get none. */
export function roomForLoop(loop: Loop, sideways: boolean): number {
  if (directionOf(loop) !== "right") return 0;
  return LOOP_WIDTH + (loop.label ? labelSize(loop.label, sideways).width : 0);
}

/**
 * Nested routes for loops that share their ports. Also places their labels.
 *
 * @param room The space around the node. The loops divide its extent along the node's side among
 * them, and each loop reaches its other extent further out than the last.
 */
export function routeLoops(
  node: LoopHost,
  loops: readonly Loop[],
  room: Size,
  sideways: boolean,
): Point[][] {
  const direction = directionOf(loops[0]);
  const isLevel = direction === "left" || direction === "right";
  const sign = direction === "right" || direction === "top" ? 1 : -1;
  // Maps to a frame in which x points away from the node's side and y along it, and back again.
  const frame = ({ x, y }: Point): Point => isLevel ? { x, y } : { x: y, y: x };
  const center = frame(node);
  const tail = frame(add(loops[0].tailPort.offset, node));
  const head = frame(add(loops[0].headPort.offset, node));
  const steps = frame({ x: room.width, y: room.height });
  const spreadStep = Math.max(steps.y / 2 / loops.length, 2);
  const compass = `${compassOf(loops[0].tailPort)} ${compassOf(loops[0].headPort)}`;
  const turn = (tail.y >= head.y ? 1 : -1) *
    (opensBackwards(direction, compass, tail.y === head.y) ? -1 : 1);

  let spread = direction === "top"
    ? turn * initialSpread(compass, node, tail.y, head.y, spreadStep)
    : 0;
  let reach = !isLevel ? node.height / 2 : sign > 0 ? node.rightWidth : node.leftWidth;
  const pullOf = ({ x }: Point): number =>
    Math.min(reach, 3 * (sign > 0 ? center.x + reach - x : x + reach - center.x));
  let tailPull = pullOf(tail);
  let headPull = pullOf(head);

  return loops.map(({ label }) => {
    reach += steps.x;
    tailPull += steps.x;
    headPull += steps.x;
    spread += turn * spreadStep;
    const far = center.x + sign * reach;
    if (label) {
      const depth = labelSize(label, sideways)[isLevel ? "width" : "height"];
      placeLabel(label, frame({ x: far + sign * depth / 2, y: center.y }));
      if (depth > steps.x) reach += depth - steps.x;
    }
    return [
      tail,
      { x: tail.x + sign * tailPull / 3, y: tail.y + spread },
      { x: far, y: tail.y + spread },
      { x: far, y: (tail.y + head.y) / 2 },
      { x: far, y: head.y - spread },
      { x: head.x + sign * headPull / 3, y: head.y - spread },
      head,
    ].map(frame);
  });
}

function compassOf({ sides }: Port): string {
  const has = (side: number): boolean => (sides & side) !== 0;
  return (has(Side.top) ? "n" : "") + (has(Side.bottom) ? "s" : "") +
    (has(Side.right) ? "e" : "") + (has(Side.left) ? "w" : "");
}

/** Pairs of ports for which the loop would otherwise cross itself. */
function opensBackwards(direction: Direction, compass: string, isAligned: boolean): boolean {
  if (direction === "right") return isAligned && (compass === "ne n" || compass === "s se");
  return direction === "left" && isAligned && (compass === "nw n" || compass === "s sw");
}

/** How far a loop over the top has to swing out to clear the node, by its pair of ports. */
function initialSpread(
  compass: string,
  node: LoopHost,
  tailX: number,
  headX: number,
  step: number,
): number {
  const leftOf = (x: number): number => node.leftWidth - (node.x - x);
  const rightOf = (x: number): number => node.rightWidth - (x - node.x);
  const across = leftOf(tailX) + rightOf(headX);
  switch (compass) {
    case "nw se":
      return rightOf(headX) + step;
    case "ne w":
      return leftOf(headX) + step;
    case "e nw":
    case "e w":
      return rightOf(tailX) + step;
    case "nw e":
    case "ne sw":
    case "e sw":
    case "se nw":
    case "se sw":
    case "se w":
      return across / 3;
    case "sw ne":
      return leftOf(tailX) + step;
    case "w ne":
      return leftOf(tailX);
    case "w e":
      return across / 2 + step;
    case "sw e":
    case "sw se":
    case "w se":
      return across / 2 + 2 * step;
    default:
      return 0;
  }
}

/** A routed drawing, as the corrections of edges and labels look at it. All in the rank frame. */

import { cubicAt } from "../../../core/math/bezier.ts";
import {
  type Box,
  boxAround,
  contains,
  encloses,
  ORIGIN,
  padded,
  type Point,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type {
  Drawing,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import { keepsToSize, runsOfLabel } from "../../../core/shapes/fit/ink.ts";
import { insideTest } from "../../../core/shapes/mod.ts";
import { toPoints } from "../../../core/shapes/node/dimensions.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import { BoxIndex } from "../structures/box_index.ts";
import { enters, hullOf, TOUCH_DEPTH } from "./curves.ts";

export type Given = ReadonlySet<DrawnEdge | DrawnLabel>;

/** A node, and the box around what shows of it. */
export interface NodeBody {
  readonly node: DrawnNode;
  readonly box: Readonly<Box>;
}

export class Scene {
  readonly sideways: boolean;
  #bodies: BoxIndex<NodeBody> | undefined;

  constructor(readonly drawing: Drawing, readonly context: Context, readonly given?: Given) {
    this.sideways = isSideways(drawing.rankDirection);
  }

  /** From the picture's frame. */
  toRankSize(size: Size): Size {
    return this.sideways ? transposed(size) : size;
  }

  boxOf({ center, shape }: DrawnNode): Box {
    return boxAround(center, this.toRankSize(toPoints(shape.inches)));
  }

  bodyOf(node: DrawnNode): NodeBody {
    const whole = this.boxOf(node);
    if (!isBare(node)) return { node, box: whole };
    const text = boxAround(node.center, this.toRankSize(node.label.size));
    return { node, box: encloses(whole, text) ? text : whole };
  }

  /** Of all nodes, the invisible ones too. */
  get bodies(): BoxIndex<NodeBody> {
    const { drawing: { nodes }, context: { meter } } = this;
    this.#bodies ??= BoxIndex.of(nodes.map((node) => this.bodyOf(node)), meter);
    return this.#bodies;
  }

  /** Whether a point is well inside a node's outline. */
  insideOf({ node, box }: NodeBody): (point: Point) => boolean {
    const core = padded(box, -TOUCH_DEPTH);
    if (isBare(node)) return (point) => contains(core, point);
    const isInside = insideTest(node, this.drawing.rankDirection);
    const scaleX = (box.right - box.left) / (core.right - core.left);
    const scaleY = (box.top - box.bottom) / (core.top - core.bottom);
    return (point) =>
      contains(core, point) &&
      isInside({ x: (point.x - node.center.x) * scaleX, y: (point.y - node.center.y) * scaleY });
  }

  /** The visible nodes that a spline runs through, among those that count. */
  crossedBy(spline: readonly Point[], counts: (body: NodeBody) => boolean): NodeBody[] {
    const crossed: NodeBody[] = [];
    let start = 0;
    const test = (body: NodeBody): void => {
      if (!counts(body) || crossed.includes(body)) return;
      this.context.meter.spend(200);
      const curve = cubicAt(spline, start);
      // Most curves miss the box, and then the outline need not be worked out.
      const isCrossed = enters(curve, padded(body.box, -TOUCH_DEPTH)) &&
        enters(curve, body.box, this.insideOf(body));
      if (isCrossed && isVisible(body.node.source.attributes)) crossed.push(body);
    };
    for (; start + 3 < spline.length; start += 3) this.bodies.some(hullOf(spline, start), test);
    return crossed;
  }
}

/** In the picture's frame. A label that kept Graphviz's size may be somewhat wider than that. */
export function trueSize({ content }: DrawnLabel): Size {
  if (keepsToSize(content)) return content.size;
  const half = runsOfLabel(content, ORIGIN)
    .reduce((most, { ink }) => Math.max(most, -ink.left, ink.right), content.size.width / 2);
  return { width: 2 * half, height: content.size.height };
}

/** Whether a node is nothing but its label, with an unseen margin around that. */
function isBare({ shape, source }: DrawnNode): boolean {
  return shape.kind === "polygon" && shape.peripheries === 0 && shape.image === undefined &&
    !source.attributes.text("style").includes("filled");
}

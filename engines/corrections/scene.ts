/** A routed drawing, as the corrections of edges and labels look at it. All in the rank frame. */

import { type Cubic, cubicAt, split } from "../../math/bezier.ts";
import {
  boundsOf,
  type Box,
  boxAround,
  contains,
  encloses,
  ORIGIN,
  overlap,
  padded,
  type Point,
  type Size,
  transposed,
} from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { Drawing, DrawnEdge, DrawnLabel, DrawnNode } from "../../model/drawn/drawing.ts";
import { isSideways } from "../../model/drawn/rank_direction.ts";
import { runsOfLabel } from "../../shapes/fit/ink.ts";
import { insideTest } from "../../shapes/mod.ts";
import { toPoints } from "../../shapes/node/dimensions.ts";
import { isVisible } from "../../shapes/style.ts";
import { BoxIndex } from "../box_index.ts";

export type Given = ReadonlySet<DrawnEdge | DrawnLabel>;

/** A node, and the box around what shows of it. */
export interface Body {
  readonly node: DrawnNode;
  readonly box: Readonly<Box>;
}

/** How deep one thing may reach into another, in points, and still only touch it. */
export const GRAZE = 1;

export class Scene {
  readonly sideways: boolean;
  #bodies: BoxIndex<Body> | undefined;

  constructor(readonly drawing: Drawing, readonly context: Context, readonly given?: Given) {
    this.sideways = isSideways(drawing.rankDirection);
  }

  /** From the picture's frame. */
  turned(size: Size): Size {
    return this.sideways ? transposed(size) : size;
  }

  boxOf({ center, shape }: DrawnNode): Box {
    return boxAround(center, this.turned(toPoints(shape.inches)));
  }

  bodyOf(node: DrawnNode): Body {
    const whole = this.boxOf(node);
    if (!isBare(node)) return { node, box: whole };
    const text = boxAround(node.center, this.turned(node.label.size));
    return { node, box: encloses(whole, text) ? text : whole };
  }

  /** Of all nodes, the invisible ones too. */
  get bodies(): BoxIndex<Body> {
    const { drawing: { nodes }, context: { meter } } = this;
    return this.#bodies ??= BoxIndex.of(nodes.map((node) => this.bodyOf(node)), meter);
  }

  /** Whether a point is well inside a node's outline. */
  insideOf({ node, box }: Body): (point: Point) => boolean {
    const core = padded(box, -GRAZE);
    if (isBare(node)) return (point) => contains(core, point);
    const isInside = insideTest(node, this.drawing.rankDirection);
    const scaleX = (box.right - box.left) / (core.right - core.left);
    const scaleY = (box.top - box.bottom) / (core.top - core.bottom);
    return (point) =>
      contains(core, point) &&
      isInside({ x: (point.x - node.center.x) * scaleX, y: (point.y - node.center.y) * scaleY });
  }

  /** The visible nodes that a spline runs through, among those that count. */
  crossedBy(spline: readonly Point[], counts: (body: Body) => boolean): Body[] {
    const crossed: Body[] = [];
    for (let start = 0; start + 3 < spline.length; start += 3) {
      const curve = cubicAt(spline, start);
      for (const body of this.bodies.meeting(boundsOf(curve))) {
        if (!counts(body) || crossed.includes(body)) continue;
        this.context.meter.spend(200);
        // Most curves miss the box, and then the outline need not be worked out.
        const isCrossed = enters(curve, padded(body.box, -GRAZE)) &&
          enters(curve, body.box, this.insideOf(body));
        if (isCrossed && isVisible(body.node.source.attributes)) crossed.push(body);
      }
    }
    return crossed;
  }
}

/** In the picture's frame. A label that kept Graphviz's size may be somewhat wider than that. */
export function trueSize({ content }: DrawnLabel): Size {
  const half = runsOfLabel(content, ORIGIN)
    .reduce((most, { ink }) => Math.max(most, -ink.left, ink.right), content.size.width / 2);
  return { width: 2 * half, height: content.size.height };
}

/** Whether a node is nothing but its label, with an unseen margin around that. */
function isBare({ shape, source }: DrawnNode): boolean {
  return shape.kind === "polygon" && shape.peripheries === 0 && shape.image === undefined &&
    !source.attributes.text("style").includes("filled");
}

/** Brings a curve of 2³⁰ points down to the size of a point. */
const MOST_HALVINGS = 30;
/** About how many pieces of a curve are tried within a vast area. */
const MOST_PIECES = 400;

/** Whether a curve enters a box, or the part of it that `isInside` tells. */
export function enters(
  curve: Cubic,
  area: Readonly<Box>,
  isInside = (point: Point): boolean => contains(area, point),
  halvings = 0,
): boolean {
  const hull = boundsOf(curve);
  if (!overlap(hull, area)) return false;
  if (isInside(curve[0]) || isInside(curve[3])) return true;
  const extent = Math.max(hull.right - hull.left, hull.top - hull.bottom);
  const finest = Math.max(GRAZE, (area.right - area.left + area.top - area.bottom) / MOST_PIECES);
  if (!(extent > finest) || halvings === MOST_HALVINGS) return false;
  return split(curve, 0.5).some((half) => enters(half, area, isInside, halvings + 1));
}

export function cubicsOf(spline: readonly Point[]): Cubic[] {
  const count = Math.floor((spline.length - 1) / 3);
  return Array.from({ length: count }, (_, index) => cubicAt(spline, 3 * index));
}

/**
 * Geometric queries on a routed drawing, for the corrections of edges and labels. Coordinates are
 * in the rank frame, in which ranks run down the page.
 */

import { type Cubic, cubicAt, split } from "../../../core/math/bezier.ts";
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
import { enters, hullOf, missesByChord, TOUCH_DEPTH } from "./curves.ts";

/** The edges and labels that the source has positioned itself. */
export type Given = ReadonlySet<DrawnEdge | DrawnLabel>;

/** A node, and the bounding box of its visible part. */
export interface NodeBody {
  readonly node: DrawnNode;
  readonly box: Readonly<Box>;
}

const CELLS_PER_PIECE = 16;
const MOST_HALVINGS = 8;

export class Scene {
  readonly sideways: boolean;
  #bodies: BoxIndex<NodeBody> | undefined;

  constructor(readonly drawing: Drawing, readonly context: Context, readonly given?: Given) {
    this.sideways = isSideways(drawing.rankDirection);
  }

  /** Converts a size from the picture's frame to the rank frame. */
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

  /** A spatial index of all nodes, including invisible ones. Built on first use. */
  get bodies(): BoxIndex<NodeBody> {
    const { drawing: { nodes }, context: { meter } } = this;
    this.#bodies ??= BoxIndex.of(nodes.map((node) => this.bodyOf(node)), meter);
    return this.#bodies;
  }

  /** A test of whether a point is more than `TOUCH_DEPTH` inside the node's outline. */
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

  /** The visible nodes that a spline runs through, among those that `counts` accepts. */
  crossedBy(spline: readonly Point[], counts: (body: NodeBody) => boolean): NodeBody[] {
    const crossed: NodeBody[] = [];
    for (let start = 0; start + 3 < spline.length; start += 3) {
      this.#visitNear(cubicAt(spline, start), (body, curve) => {
        // Most curves miss the box, and then the outline need not be worked out.
        this.context.meter.spend(5);
        if (missesByChord(curve, body.box) || !counts(body) || crossed.includes(body)) return;
        this.context.meter.spend(200);
        const isCrossed = enters(curve, padded(body.box, -TOUCH_DEPTH)) &&
          enters(curve, body.box, this.insideOf(body));
        if (isCrossed && isVisible(body.node.source.attributes)) crossed.push(body);
      });
    }
    return crossed;
  }

  /** A long, slanting curve is near few of the nodes in its hull, so it is searched in pieces. */
  #visitNear(curve: Cubic, visit: (body: NodeBody, piece: Cubic) => void, halvings = 0): void {
    const hull = hullOf(curve, 0);
    if (halvings === MOST_HALVINGS || this.bodies.cellsUnder(hull) <= CELLS_PER_PIECE) {
      this.bodies.some(hull, (body) => visit(body, curve));
    } else for (const half of split(curve, 0.5)) this.#visitNear(half, visit, halvings + 1);
  }
}

/**
 * The size of a label's text in the picture's frame. It can be wider than the size that the layout
 * reserved, which is Graphviz's estimate.
 */
export function trueSize({ content }: DrawnLabel): Size {
  if (keepsToSize(content)) return content.size;
  const half = runsOfLabel(content, ORIGIN)
    .reduce((most, { ink }) => Math.max(most, -ink.left, ink.right), content.size.width / 2);
  return { width: 2 * half, height: content.size.height };
}

/** Whether only the node's label shows: it has no outline, image or fill. */
function isBare({ shape, source }: DrawnNode): boolean {
  return shape.kind === "polygon" && shape.peripheries === 0 && shape.image === undefined &&
    !source.attributes.text("style").includes("filled");
}

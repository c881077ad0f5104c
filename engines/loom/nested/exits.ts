/** Where each edge leaves a turned cluster: on which side, in which order, and from which point. */

import {
  add,
  type Box,
  boxAround,
  boxCenter,
  contains,
  nearestIn,
  ORIGIN,
  type Point,
  shiftedBox,
} from "../../../core/math/geometry.ts";
import { toPictureFrame } from "../../../core/model/drawn/rank_direction.ts";
import { Side } from "../../../core/model/drawn/shape.ts";
import type { Sizing } from "../../../core/shapes/mod.ts";
import type { Problem } from "../../layered/problem.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import { type Terminal, terminalAt } from "../../shared/routing/attach.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { normalOf } from "../grid/ends.ts";
import type { Contents } from "./contents.ts";
import type { CourseOf } from "./courses.ts";
import { HEADINGS } from "./lattice.ts";
import type { Crossing } from "./levels.ts";

/** The node, port or cluster that an edge really ends at. In the picture's frame, as all here is. */
export interface Target {
  readonly body: Box;
  /** The part of it that the edge may start from. */
  readonly aim: Box;
  /** The headings that the edge may start with. */
  readonly headings: readonly number[];
  readonly terminal: Terminal;
}

export interface Exit extends Target {
  /** More than one if the edges are to run together. */
  readonly crossings: readonly Crossing[];
  /** The heading that leads to the side of the cluster which faces the rest of the edge. */
  readonly side: number;
  /** Where it would rather start, beside the other edges of its target. */
  readonly start: Point;
  /** Where along the side it would rather leave, so as to cross no other outside. */
  readonly along: number;
}

/** Between two edges at one target. */
const GAP = 12;
/** The share of a target's width and height that edges may aim at. */
const AIM = 0.7;
/** By heading. */
const SIDES = [Side.right, Side.top, Side.left, Side.bottom];

export function targetOf(
  { real, end, target }: Crossing,
  contents: Contents,
  { directionOf }: Sizing,
): Target {
  const node = target.drawn;
  const arrow = real[`${end}Arrow`];
  const all = [...HEADINGS.keys()];
  if (!node) {
    const body = contents.clusters.get(target.cluster)!.box;
    const terminal = { center: ORIGIN, isInside: (point: Point) => contains(body, point), arrow };
    return { body, aim: middleOf(body), headings: all, terminal };
  }
  const port = real[`${end}Port`];
  const turned = (point: Point): Point => toPictureFrame(point, directionOf!(node.source));
  const body = boxAround(node.center, nodeSize(node));
  const terminal = terminalAt(node, port, arrow, "TB");
  if (port.angle === undefined) {
    const aim = middleOf(port.box ? shiftedBox(port.box, node.center) : body);
    const exposed = all.filter((heading) => port.dynamic && port.sides & SIDES[heading]);
    return { body, aim, headings: exposed.length > 0 ? exposed : all, terminal };
  }
  const { x, y } = turned(normalOf(port));
  const aim = boxAround(add(node.center, turned(port.offset)), { width: 0, height: 0 });
  const headings = all.filter((heading) => x * HEADINGS[heading].x + y * HEADINGS[heading].y > 0);
  return { body, aim, headings, terminal };
}

function middleOf(area: Box): Box {
  const size = { width: AIM * (area.right - area.left), height: AIM * (area.top - area.bottom) };
  return boxAround(boxCenter(area), size);
}

export function planExits(
  crossings: readonly Crossing[],
  courseOf: CourseOf,
  contents: Contents,
  { sizing, concentrate }: Problem,
): Exit[] {
  const keyOf = ({ target, real, end }: Crossing): string => {
    const { offset } = real[`${end}Port`];
    return target.drawn ? `${target.index} ${offset.x} ${offset.y}` : `in ${target.cluster.index}`;
  };
  const bundleOf = (crossing: Crossing): string | Crossing => {
    const { edge, end, real } = crossing;
    const name = edge.sharedPorts?.[end] || concentrate && !real[`${end}Label`];
    return name ? `${keyOf(crossing)} ${end} ${name}` : crossing;
  };
  return [...groupBy(crossings, (each) => courseOf(each).side)].flatMap(([side, group]) => {
    const axis = side % 2 === 0 ? "y" : "x";
    group.sort((a, b) => courseOf(a).place - courseOf(b).place);
    const exits = [...groupBy(group, bundleOf).values()].map((crossings) => {
      const target = targetOf(crossings[0], contents, sizing);
      return { ...target, crossings, side, start: boxCenter(target.aim), along: 0 };
    });
    for (const fan of groupBy(exits, ({ crossings }) => keyOf(crossings[0])).values()) {
      const { left, bottom, right, top } = fan[0].aim;
      const gap = Math.min(GAP, (axis === "x" ? right - left : top - bottom) / fan.length);
      fan.forEach((exit, at) => {
        const wanted = Math.round(exit.start[axis] + gap * fromMiddle(at, fan));
        exit.start = nearestIn(exit.aim, { ...exit.start, [axis]: wanted });
      });
    }
    const starts = Float64Array.from(exits, ({ start }) => start[axis]).sort();
    return exits.map((exit, at) => ({ ...exit, along: starts[at] + GAP * fromMiddle(at, exits) }));
  });
}

function fromMiddle(index: number, { length }: readonly unknown[]): number {
  return index - (length - 1) / 2;
}

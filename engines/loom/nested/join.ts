/** Joins each approach to the route that its edge has outside the cluster. */

import {
  add,
  distance,
  nearestIn,
  ORIGIN,
  padded,
  type Point,
} from "../../../core/math/geometry.ts";
import { type DrawnEdge, reversedSplines, type Spline } from "../../../core/model/drawn/drawing.ts";
import { arrowLength } from "../../../core/shapes/arrows/geometry.ts";
import { fitArrows, readArrowPen } from "../../../core/shapes/mod.ts";
import type { Problem } from "../../layered/problem.ts";
import { fitBetween, type Terminal } from "../../shared/routing/attach.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Obstacle } from "../grid/grid.ts";
import { fitSquarely } from "../ortho/fit.ts";
import { asCurve, asPolyline } from "../route/smooth.ts";
import type { Approach } from "./approaches.ts";
import { type Contents, obstaclesIn } from "./contents.ts";
import { portOf } from "./stand_ins.ts";

/** How far from its target an approach is sure to be straight, so that an arrowhead is square to it. */
const NECK = 10;
/** How far a curve may pass inside its corner. */
const DEEPEST_CUT = 5;
/** An end that is left as it is. */
const OPEN: Terminal = { center: ORIGIN, isInside: undefined, arrow: undefined };

/**
 * Needs the contents where they were when the approaches were routed.
 *
 * @param shift What will take them to their stand-in.
 */
export function joinApproaches(
  approaches: readonly Approach[],
  contents: Contents,
  shift: Point,
  { edgeStyle, sizing: { context: { meter } } }: Problem,
): void {
  const isCurved = !["line", "polyline", "ortho"].includes(edgeStyle);
  const fit = edgeStyle === "ortho" ? fitSquarely : fitStart;
  const obstacles = BoxIndex.of(obstaclesIn(contents), meter);
  for (const approach of approaches) {
    const { exit } = approach;
    const corners = approach.corners.with(-1, portOf(approach, contents.box));
    const inner = (isCurved ? rounded({ exit, corners }, obstacles) : asPolyline(corners))
      .slice(0, -1).map((point) => add(point, shift));
    const center = add(exit.terminal.center, shift);
    // An edge that `concentrate` has merged into another has no route.
    for (const { real, end } of exit.crossings.filter(({ real }) => real.splines.length > 0)) {
      meter.spend(1000);
      const fromHere = (splines: Spline[]): Spline[] =>
        end === "tail" ? splines : reversedSplines(splines);
      const [{ points, endArrow }] = fromHere(real.splines);
      const start = { ...exit.terminal, center, arrow: real[`${end}Arrow`] };
      real.splines = fromHere([{ ...fit(real, [...inner, ...points], start, OPEN), endArrow }]);
    }
  }
}

/** Cuts off the start of a route. Its arrowhead needs a segment that reaches beyond it. */
function fitStart(edge: DrawnEdge, route: readonly Point[], { arrow, ...start }: Terminal): Spline {
  const points = [...fitBetween(edge, route, { ...OPEN, ...start }, OPEN).points];
  const length = arrow ? arrowLength(arrow, readArrowPen(edge.source.attributes)) : 0;
  while (points.length > 4 && distance(points[0], points[3]) < length) points.splice(2, 3);
  return fitArrows(edge, points, { startArrow: arrow, endArrow: undefined });
}

function rounded({ exit, corners }: Approach, obstacles: BoxIndex<Obstacle>): Point[] {
  if (corners.length === 2) return asPolyline(corners);
  const room = distance(nearestIn(exit.body, corners[1]), corners[1]);
  const neck = nearestIn(padded(exit.body, room > NECK ? NECK : 0), corners[1]);
  const curve = asCurve(corners.with(0, neck), obstacles, DEEPEST_CUT);
  return [...asPolyline([corners[0], neck]), ...curve.slice(1)];
}

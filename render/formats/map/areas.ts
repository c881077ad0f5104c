/** The clickable areas of nodes and edges, in the drawing's own coordinates. */

import { cubicAt, traceCurve } from "../../../core/math/bezier.ts";
import { add, type Box, type Point, subtract } from "../../../core/math/geometry.ts";
import { atan2, cos, sin } from "../../../core/math/trigonometry.ts";
import type { DrawnNode, Spline } from "../../../core/model/drawn/drawing.ts";
import { nodeBox } from "../../bounds.ts";

/** A rectangle's points are its lower left and upper right; a circle's, its centre and a corner. */
export interface Area {
  readonly shape: "rect" | "circle" | "poly";
  readonly points: readonly Point[];
}

const DEFAULT_SAMPLES = 20;
/** Servers accept polygons of a hundred points at most. */
const MOST_POINTS_A_SIDE = 50;

export function boxArea({ left, bottom, right, top }: Readonly<Box>): Area {
  return { shape: "rect", points: [{ x: left, y: bottom }, { x: right, y: top }] };
}

export function nodeArea(node: DrawnNode, filled: boolean): Area {
  const { shape, center, source } = node;
  if (shape.kind === "record") return boxArea(nodeBox(node));
  const rectangular = shape.kind === "polygon" && shape.rectangular;
  if (rectangular || (shape.peripheries === 0 && !filled)) return boxArea(nodeBox(node));
  const outermost = shape.rings[shape.rings.length - 1];
  const sides = outermost.length;

  const asked = source.attributes.integer("samplepoints", 0);
  const length = asked < 4 || asked > 60 ? DEFAULT_SAMPLES : asked;
  let outline = outermost;
  if (sides < 3) {
    const radii = outermost[1];
    if (shape.kind === "point" || shape.regular) {
      return { shape: "circle", points: [center, add(center, radii)] };
    }
    let angle = 0;
    outline = Array.from({ length }, () => {
      const point = { x: radii.x * cos(angle), y: radii.y * sin(angle) };
      angle += 2 * Math.PI / length;
      return point;
    });
  } else if (sides >= length) {
    outline = Array.from({ length }, (_, i) => outermost[i * Math.floor(sides / length)]);
  }
  return { shape: "poly", points: outline.map((point) => add(center, point)) };
}

/** A band along a spline, in as many polygons as it needs. */
export function splineAreas({ points }: Spline, penWidth: number): Area[] {
  const path = flatten(points);
  const reach = Math.max(penWidth / 2, 2);
  const offsets = path.map((_, index) => {
    const angle = bisector(path, index);
    return { x: reach * cos(angle), y: reach * sin(angle) };
  });
  const left = path.map((point, index) => add(point, offsets[index]));
  const right = path.map((point, index) => subtract(point, offsets[index]));
  const areas: Area[] = [];
  for (let start = 0; start + 1 < path.length; start += MOST_POINTS_A_SIDE - 1) {
    const end = start + MOST_POINTS_A_SIDE;
    areas.push({
      shape: "poly",
      points: [...left.slice(start, end), ...right.slice(start, end).reverse()],
    });
  }
  return areas;
}

function flatten(points: readonly Point[]): Point[] {
  const path = [points[0]];
  for (let at = 0; at + 3 < points.length; at += 3) traceCurve(path, cubicAt(points, at));
  return path;
}

/** The direction that halves the angle on the left of a path at one of its points. */
function bisector(path: readonly Point[], index: number): number {
  const point = path[index];
  // Beyond an end Graphviz takes twice the last step for a position, which skews the band's end.
  const beyond = ({ x, y }: Point) => ({ x: 2 * (point.x - x), y: 2 * (point.y - y) });
  const previous = path[index - 1] ?? beyond(path[index + 1]);
  const next = path[index + 1] ?? beyond(previous);
  const back = atan2(previous.y - point.y, previous.x - point.x);
  const turn = atan2(next.y - point.y, next.x - point.x) - back;
  return back + (turn > 0 ? turn - 2 * Math.PI : turn) / 2;
}

/** The outline of a line whose width changes along its length. */

import { cubicAt, pointOn } from "../../core/math/bezier.ts";
import { hypotDistance, type Point } from "../../core/math/geometry.ts";
import { atan2, cos, sin } from "../../core/math/trigonometry.ts";

/** The share of the pen's width on each side of the line, by the fraction of the way along it. */
export type Profile = (along: number) => number;

/** Where the outline passes a point of the line: `reach` away, in the direction `entry`. */
interface Joint {
  readonly point: Point;
  readonly reach: number;
  readonly entry: number;
  /** The second direction of a corner that is too sharp for a mitre. */
  readonly bevel?: number;
}

const STEPS = 20;
const MITRE_LIMIT = 10;
const QUARTER = Math.PI / 2;
const TURN = 2 * Math.PI;

/** The line narrows towards the ends that `dir` points to. */
export function taperProfile(dir: string, directed: boolean): Profile {
  if (dir === "back") return (along) => along / 2;
  if (dir === "both") return (along) => Math.min(along, 1 - along);
  if (dir === "forward" || (directed && dir !== "none")) return (along) => (1 - along) / 2;
  return () => 0.5;
}

export function taperedOutline(curve: readonly Point[], width: number, profile: Profile): Point[] {
  const path = [curve[0]];
  const lengths = [0];
  let length = 0;
  for (let start = 0; start + 3 < curve.length; start += 3) {
    for (let step = 1; step <= STEPS; step++) {
      const point = pointOn(cubicAt(curve, start), step / STEPS);
      const previous = path[path.length - 1];
      lengths.push(length += hypotDistance(previous, point));
      path.push(point);
    }
  }
  const joints = path.map((_, i) => jointAt(path, i, profile(lengths[i] / length || 0) * width));
  return [
    ...joints.flatMap((joint) => corners(joint, joint.entry, joint.bevel ?? 0)),
    ...joints.reverse().flatMap((joint) =>
      corners(joint, (joint.bevel ?? joint.entry) + Math.PI, joint.entry + Math.PI)
    ),
  ];
}

function jointAt(path: readonly Point[], index: number, radius: number): Joint {
  const point = path[index];
  if (index === 0) return { point, reach: radius, entry: bearing(point, path[1]) + QUARTER };
  const back = bearing(point, path[index - 1]);
  if (index === path.length - 1) return { point, reach: radius, entry: back - QUARTER };
  const ahead = bearing(point, path[index + 1]);
  const slant = QUARTER - (ahead < back ? ahead - back + TURN : ahead - back) / 2;
  const reach = radius / cos(slant);
  if (reach <= MITRE_LIMIT * radius) return { point, reach, entry: ahead + QUARTER + slant };
  return { point, reach: radius, entry: back - QUARTER, bevel: ahead + QUARTER };
}

function corners({ point: { x, y }, reach, bevel }: Joint, first: number, second: number): Point[] {
  const corner = { x: x + cos(first) * reach, y: y + sin(first) * reach };
  if (bevel === undefined) return [corner];
  // Graphviz measures both coordinates of a bevel's second corner from x.
  return [corner, { x: x + cos(second) * reach, y: x + sin(second) * reach }];
}

/** From 0 up to a full turn. */
function bearing(from: Point, to: Point): number {
  const angle = atan2(to.y - from.y, to.x - from.x);
  return angle < 0 ? angle + TURN : angle;
}

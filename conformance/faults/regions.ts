/** The geometry of the checker. It shares no code with the engines that it judges. */

import type { LayoutBox, LayoutNode, LayoutPoint } from "../../mod.ts";

/** An upright convex figure, which fills its box as its form says. */
export interface Region extends LayoutBox {
  readonly form: "box" | "ellipse" | "diamond";
}

/** How deep one thing may reach into another, in points, and still only touch it. */
const GRAZE = 1.5;
const LEADING = 2;
/** The longest step along a curve or an outline, in points. */
const STEP = 2;
const MOST_STEPS = 2000;

const BOXES = /^(?:box|rect.*|M?square|M?record|plain.*|none|underline|note|component|box3d)$/;
const ELLIPSES = /^(?:.*circle|ellipse|oval|egg|point|.*octagon|cylinder|tab|folder)$/;

export function boxRegion({ x, y, width, height }: LayoutBox): Region {
  return { x, y, width, height, form: "box" };
}

/** Letters leave the top and the bottom of their lines empty. */
export function textRegion(label: LayoutBox): Region {
  return boxRegion({ ...label, height: Math.max(label.height - 2 * LEADING, label.height / 2) });
}

/** A `Layout` has no outlines, so any other shape counts as a core that it is sure to cover. */
export function nodeRegion({ x, y, width, height, shape, labels, attributes }: LayoutNode): Region {
  const rings = attributes.peripheries ?? (/^(?:plain.*|none)$/.test(shape) ? "0" : "1");
  const isBare = rings === "0" && labels.length === 1 && !shape.endsWith("record") &&
    !attributes.image && !attributes.style?.includes("filled");
  if (isBare && encloses({ x, y, width, height }, labels[0])) return boxRegion(labels[0]);
  const isPlain = attributes.fixedsize !== "shape";
  if (isPlain && BOXES.test(shape)) return { x, y, width, height, form: "box" };
  if (isPlain && ELLIPSES.test(shape)) return { x, y, width, height, form: "ellipse" };
  const share = isPlain && /diamond|hexagon/.test(shape) ? 1 : 0.5;
  return { x, y, width: share * width, height: share * height, form: "diamond" };
}

/** Whether a point is well inside. */
export function covers({ x, y, width, height, form }: Region, point: LayoutPoint): boolean {
  const across = Math.abs(point.x - x) / Math.max(width / 2 - GRAZE, 0);
  const down = Math.abs(point.y - y) / Math.max(height / 2 - GRAZE, 0);
  if (form === "box") return across < 1 && down < 1;
  return form === "ellipse" ? across * across + down * down < 1 : across + down < 1;
}

export function intersect(a: Region, b: Region): boolean {
  const reachesInto = (one: Region, other: Region): boolean =>
    covers(other, one) || outlineOf(one).some((point) => covers(other, point));
  return boxesMeet(a, b) && (reachesInto(a, b) || reachesInto(b, a));
}

export function boxesMeet(a: LayoutBox, b: LayoutBox): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

export function encloses(outer: LayoutBox, inner: LayoutBox): boolean {
  return Math.abs(outer.x - inner.x) <= (outer.width - inner.width) / 2 + GRAZE &&
    Math.abs(outer.y - inner.y) <= (outer.height - inner.height) / 2 + GRAZE;
}

export function boxOf(points: readonly LayoutPoint[]): LayoutBox {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** Points close together along a piecewise cubic curve. */
export function pointsAlong(spline: readonly LayoutPoint[]): LayoutPoint[] {
  const points: LayoutPoint[] = [];
  for (let start = 0; start + 3 < spline.length; start += 3) {
    const [a, b, c, d] = spline.slice(start, start + 4);
    const { width, height } = boxOf([a, b, c, d]);
    for (const t of shares(2 * (width + height))) {
      points.push({ x: blend(a.x, b.x, c.x, d.x, t), y: blend(a.y, b.y, c.y, d.y, t) });
    }
  }
  return points;
}

function blend(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
}

function outlineOf({ x, y, width, height, form }: Region): LayoutPoint[] {
  return shares(4 * (width + height)).map((share) => {
    const [cos, sin] = [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)];
    const [across, down] = [Math.abs(cos), Math.abs(sin)];
    const reach = { box: Math.max(across, down), ellipse: 1, diamond: across + down }[form];
    return { x: x + width / 2 * cos / reach, y: y + height / 2 * sin / reach };
  });
}

/** From 0 to 1, in steps that suit something of this length. */
function shares(length: number): number[] {
  const steps = Math.min(Math.ceil(length / STEP) + 1, MOST_STEPS);
  return Array.from({ length: steps + 1 }, (_, step) => step / steps);
}

/** Peripheries: the rings around a shape, and the outline that the pen leaves around the last. */

import { add, isSamePoint, type Point, type Size } from "../../math/geometry.ts";
import { atan2, cos, sin } from "../../math/trigonometry.ts";
import type { Ring } from "../../model/drawn/shape.ts";
import { centredExtent, type Corners } from "./corners.ts";

/** The distance between peripheries. */
const GAP = 4;

/** What {@link outwardSteps} comes to for an upright box, to the last bit. */
const UPRIGHT_STEPS: readonly Point[] = [
  { x: 4.000000000000001, y: 4 },
  { x: -4.000000000000001, y: 4 },
  { x: -4, y: -4.000000000000001 },
  { x: 4.000000000000001, y: -4 },
];

export interface Rings {
  readonly rings: readonly Ring[];
  readonly outline: Ring;
  readonly size: Size;
  readonly outlineSize: Size;
}

export function ellipseRings(size: Size, peripheries: number, penWidth: number): Rings {
  let x = size.width / 2;
  let y = size.height / 2;
  const rings = [ellipse(x, y)];
  while (rings.length < peripheries) {
    x += GAP;
    y += GAP;
    rings.push(ellipse(x, y));
  }
  const outline = ellipse(x + penWidth / 2, y + penWidth / 2);
  return {
    // Without a stroke, the fill reaches as far as the stroke would have.
    rings: peripheries === 0 ? [outline] : rings,
    outline,
    size: { width: 2 * x, height: 2 * y },
    outlineSize: { width: 2 * outline[1].x, height: 2 * outline[1].y },
  };
}

/** The same rings, stretched so that the outermost has a given size. */
export function scaledTo({ rings, outline, size, outlineSize }: Rings, given: Size): Rings {
  const [across, up] = [given.width / size.width || 0, given.height / size.height || 0];
  const scale = (ring: Ring): Ring => ring.map(({ x, y }) => ({ x: x * across, y: y * up }));
  return {
    rings: rings.map(scale),
    outline: scale(outline),
    size: given,
    outlineSize: { width: outlineSize.width * across, height: outlineSize.height * up },
  };
}

function ellipse(x: number, y: number): Ring {
  return [{ x: -x, y: -y }, { x, y }];
}

/** Stretches the corners to fill at least `least`, and surrounds them with the other rings. */
export function polygonRings(
  corners: Corners,
  least: Size,
  peripheries: number,
  penWidth: number,
): Rings {
  const width = Math.max(least.width, corners.size.width);
  const height = Math.max(least.height, corners.size.height);
  const scaleX = width / corners.size.width || 0;
  const scaleY = height / corners.size.height || 0;
  const size = { width, height };
  let ring: Ring = corners.ring.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY }));
  const rings = [ring];
  // A ring without area has no outward direction.
  if (width * height === 0 || peripheries === 0 || (peripheries === 1 && penWidth === 0)) {
    return { rings, outline: ring, size, outlineSize: size };
  }
  const steps = corners.upright ? UPRIGHT_STEPS : outwardSteps(ring);
  while (rings.length < peripheries) {
    ring = ring.map((corner, i) => add(corner, steps[i]));
    rings.push(ring);
  }
  const outline = ring.map(({ x, y }, i) => ({
    x: x + steps[i].x * penWidth / 2 / GAP,
    y: y + steps[i].y * penWidth / 2 / GAP,
  }));
  return {
    rings,
    outline,
    size: centredExtent(ring, size),
    outlineSize: centredExtent(outline, size),
  };
}

/** For each corner, the step along its bisector that moves both its sides out by one gap. */
function outwardSteps(ring: Ring): Point[] {
  const steps: Point[] = [];
  let leaving = heading(distinctNeighbour(ring, 0, -1), ring[0]);
  ring.forEach((corner, i) => {
    if (i > 0 && isSamePoint(corner, ring[i - 1])) return steps.push(steps[i - 1]);
    const arriving = leaving;
    leaving = heading(corner, distinctNeighbour(ring, i, 1));
    const halfAngle = (arriving + Math.PI - leaving) / 2;
    const length = GAP / sin(halfAngle);
    steps.push({ x: cos(arriving - halfAngle) * length, y: sin(arriving - halfAngle) * length });
  });
  return steps;
}

/** The nearest corner in one direction that is somewhere else, or failing that the same one. */
function distinctNeighbour(ring: Ring, index: number, direction: 1 | -1): Point {
  for (let distance = 1; distance < ring.length; distance++) {
    const other = ring[(index + direction * distance + ring.length) % ring.length];
    if (!isSamePoint(other, ring[index])) return other;
  }
  return ring[index];
}

function heading(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The corners of each family of polygons, and how much room each needs around a label. */

import type { Point, Size } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import { atan2, cos, sin } from "../../math/trigonometry.ts";
import type { Ring } from "../../model/drawn/shape.ts";

/** A polygon's form with the node's attributes applied. */
export interface Geometry {
  readonly sides: number;
  readonly orientation: number;
  readonly distortion: number;
  readonly skew: number;
}

/** Corners around the origin, and the size of the centred box that they fill. */
export interface Corners {
  readonly ring: Ring;
  readonly size: Size;
  /** Whether the ring is a box that is not turned at all. */
  readonly upright?: boolean;
}

/** A shape that is no distorted regular polygon. */
export interface Construction {
  /** The size that leaves room for this content. */
  around(content: Size): Size;
  corners(size: Size): Corners;
}

export function constructionOf(name: string): Construction | undefined {
  return name === "star" ? STAR : name === "cylinder" ? CYLINDER : undefined;
}

/** What the walk below comes to for a box. Most nodes are boxes, and exact sines are slow. */
const UPRIGHT_CORNER: Point = { x: 0.3535533905932738, y: 0.35355339059327373 };

/** A regular polygon of unit diameter on a level base: distorted, turned, and scaled by `scale`. */
export function polygonCorners(geometry: Geometry, rectangular: boolean, scale: Size): Corners {
  const { sides, orientation, distortion, skew } = geometry;
  if (rectangular && orientation === 0) {
    const ring = mirrored({
      x: UPRIGHT_CORNER.x * scale.width,
      y: UPRIGHT_CORNER.y * scale.height,
    });
    return { ring, size: centredExtent(ring), upright: true };
  }
  const sector = 2 * Math.PI / sides;
  const sideLength = sin(sector / 2);
  const stretch = hypot(Math.abs(distortion) + Math.abs(skew), 1);
  const taper = distortion * Math.SQRT2 / cos(sector / 2);
  // Walking from corner to corner, rather than placing each, fixes the last bits.
  let heading = (sector - Math.PI) / 2;
  let x = 0.5 * cos(heading);
  let y = 0.5 * sin(heading);
  heading += (Math.PI - sector) / 2;
  const ring: Point[] = [];
  while (ring.length < (rectangular ? 1 : sides)) {
    heading += sector;
    x += sideLength * cos(heading);
    y += sideLength * sin(heading);
    const distorted = x * (stretch + y * taper) + y * (skew / 2);
    const angle = orientation / 180 * Math.PI + atan2(y, distorted);
    const radius = hypot(distorted, y);
    ring.push({ x: radius * cos(angle) * scale.width, y: radius * sin(angle) * scale.height });
  }
  return { ring: rectangular ? mirrored(ring[0]) : ring, size: centredExtent(ring) };
}

/** The rectangle around the origin that has this corner. */
function mirrored({ x, y }: Point): Ring {
  return [{ x, y }, { x: -x, y }, { x: -x, y: -y }, { x, y: -y }];
}

/** The smallest box around the origin that holds the ring and is no smaller than `least`. */
export function centredExtent(ring: Ring, least: Size = { width: 0, height: 0 }): Size {
  let { width, height } = least;
  for (const { x, y } of ring) {
    width = Math.max(width, 2 * Math.abs(x));
    height = Math.max(height, 2 * Math.abs(y));
  }
  return { width, height };
}

/** The angle of a five-pointed star's first point above the horizontal. */
const RISE = Math.PI / 10;

const STAR: Construction = {
  around({ width, height }) {
    const inner = Math.max(width / (2 * cos(RISE)), height / (sin(RISE) + sin(3 * RISE)));
    const outer = inner * sin(4 * RISE) * cos(2 * RISE) / (cos(RISE) * cos(4 * RISE));
    return { width: 2 * outer * cos(RISE), height: outer * (1 + sin(3 * RISE)) };
  },

  corners({ width, height }) {
    const aspect = (1 + sin(3 * RISE)) / (2 * cos(RISE));
    const size = {
      width: height / width > aspect ? height / aspect : width,
      height: height / width < aspect ? width * aspect : height,
    };
    const outer = size.width / (2 * cos(RISE));
    const inner = outer * cos(RISE) * cos(4 * RISE) / (sin(4 * RISE) * cos(2 * RISE));
    const drop = outer * (1 - sin(3 * RISE)) / 2;
    const ring: Point[] = [];
    for (let angle = RISE; ring.length < 10; angle += 2 * RISE) {
      const radius = ring.length % 2 === 0 ? outer : inner;
      ring.push({ x: radius * cos(angle), y: radius * sin(angle) - drop });
    }
    return { ring, size };
  },
};

/** How far along a tangent a control point lies, for a Bézier curve to follow a quarter circle. */
const ARC_HANDLE = 0.551784;

/** The ring is the control polygon of the silhouette, so straight sides repeat their ends. */
const CYLINDER: Construction = {
  around: ({ width, height }) => ({ width, height: height * 1.375 }),

  corners(size) {
    const x = size.width / 2;
    const y = size.height / 2;
    const depth = size.height / 11;
    const shoulder = { x, y: y - depth };
    const quarter = [shoulder, { x, y: y - (1 - ARC_HANDLE) * depth }, { x: ARC_HANDLE * x, y }];
    const lid = [...quarter, { x: 0, y }, ...quarter.map(({ x, y }) => ({ x: -x, y })).reverse()];
    const base = lid.map(({ x, y }) => ({ x, y: -y })).reverse();
    return { ring: [...lid, lid[6], base[0], ...base, base[6], shoulder, shoulder], size };
  },
};

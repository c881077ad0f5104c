/**
 * A picture as plain data, and the one function that draws it with Canvas 2D. Being data, it can be
 * checked against the limits before a pixel is allocated, and sent to another process.
 */

import type { Box, Point, Size } from "../../core/math/geometry.ts";
import type { CanvasContext, CanvasGradient } from "./context.ts";

export interface Sheet {
  /** In pixels, or in points for a page. */
  readonly size: Size;
  /** What the margins leave of the sheet. `bottom` is the lesser y. */
  readonly clip: Readonly<Box>;
  /** From the coordinates of the marks, in which y points up, to those of the sheet. */
  readonly transform: readonly [number, number, number, number, number, number];
  /** In painting order. */
  readonly marks: readonly Mark[];
}

export type Mark = Figure | Line | Placement | Link;

export interface Figure {
  readonly kind: "figure";
  readonly path: Path;
  readonly fill?: string | Blend | undefined;
  readonly stroke?: Stroke | undefined;
}

export type Path =
  | { readonly kind: "ellipse"; readonly center: Point; readonly radii: Size }
  | { readonly kind: "polygon" | "polyline" | "curve"; readonly points: readonly Point[] };

export interface Blend {
  readonly from: Point;
  readonly to: Point;
  /** Of the circles around those two points, if the blend is radial. */
  readonly radii?: readonly [number, number];
  readonly stops: readonly (readonly [offset: number, color: string])[];
}

export interface Stroke {
  readonly color: string;
  readonly width: number;
  readonly dashes: number[];
}

/** Text in one font. */
export interface Line {
  readonly kind: "text";
  readonly text: string;
  /** As CSS writes it. */
  readonly font: string;
  readonly color: string;
  readonly direction: "ltr" | "rtl";
  /** The left end of the baseline. */
  readonly start: Point;
  /** Anticlockwise, in radians. */
  readonly angle: number;
  /** Only for text that must be narrowed. */
  readonly width: number | undefined;
}

/** An image, stretched over an area. */
export interface Placement {
  readonly kind: "image";
  readonly index: number;
  readonly area: Readonly<Box>;
}

export interface Link {
  readonly kind: "link";
  readonly url: string;
  readonly area: Readonly<Box>;
}

/**
 * Another process runs this from its source text, so it must name nothing outside itself.
 *
 * @param images Decoded, by their index. One that is missing is left out.
 */
export function drawSheet(
  context: CanvasContext,
  { clip, transform, marks }: Sheet,
  images: readonly (Size | undefined)[],
): void {
  context.save();
  context.beginPath();
  context.rect(clip.left, clip.bottom, clip.right - clip.left, clip.top - clip.bottom);
  context.clip();
  context.transform(...transform);
  context.textAlign = "left";
  context.textRendering = "geometricPrecision";
  context.imageSmoothingQuality = "high";

  for (const mark of marks) {
    if (mark.kind === "figure") {
      const { path, fill, stroke } = mark;
      context.beginPath();
      if (path.kind === "ellipse") {
        const { center, radii } = path;
        context.ellipse(center.x, center.y, radii.width, radii.height, 0, 0, 2 * Math.PI);
      } else if (path.kind === "curve") {
        context.moveTo(path.points[0].x, path.points[0].y);
        for (let at = 1; at + 2 < path.points.length; at += 3) {
          const [a, b, end] = path.points.slice(at, at + 3);
          context.bezierCurveTo(a.x, a.y, b.x, b.y, end.x, end.y);
        }
      } else for (const { x, y } of path.points) context.lineTo(x, y);
      if (path.kind === "ellipse" || path.kind === "polygon") context.closePath();

      if (typeof fill === "object") {
        const { from, to, radii, stops } = fill;
        const gradient: CanvasGradient = radii
          ? context.createRadialGradient(from.x, from.y, radii[0], to.x, to.y, radii[1])
          : context.createLinearGradient(from.x, from.y, to.x, to.y);
        for (const [offset, color] of stops) gradient.addColorStop(offset, color);
        context.fillStyle = gradient;
      } else if (fill) context.fillStyle = fill;
      if (fill) context.fill();
      if (stroke) {
        context.strokeStyle = stroke.color;
        context.lineWidth = stroke.width;
        context.setLineDash(stroke.dashes);
        context.stroke();
      }
    } else if (mark.kind === "text") {
      context.font = mark.font;
      context.direction = mark.direction;
      context.fillStyle = mark.color;
      context.save();
      context.transform(1, 0, 0, -1, mark.start.x, mark.start.y);
      context.rotate(-mark.angle);
      context.fillText(mark.text, 0, 0, mark.width);
      context.restore();
    } else if (mark.kind === "image") {
      const { left, bottom, right, top } = mark.area;
      const image = images[mark.index];
      if (!image) continue;
      // Asked for another shape, a browser would keep an SVG's proportions within it.
      const { width, height } = image;
      context.save();
      context.transform((right - left) / width, 0, 0, (bottom - top) / height, left, top);
      context.drawImage(image, 0, 0, width, height);
      context.restore();
    } else {
      const { left, bottom, right, top } = mark.area;
      context.annotateLinkUrl?.(left, bottom, right, top, mark.url);
    }
  }
  context.restore();
}

/** Where a picture lies on its stage. All lengths are CSS pixels, from the stage's top left. */

import type { Point, Size } from "../../core/math/geometry.ts";

/** The picture's top left corner, and its magnification. */
export interface Camera extends Point {
  readonly scale: number;
}

const MARGIN = 18;
const LARGEST_FIT = 1.25;
const [LEAST_SCALE, MOST_SCALE] = [0.001, 40];

export function fitted(picture: Size, stage: Size): Camera {
  const room = (side: keyof Size): number => (stage[side] - 2 * MARGIN) / picture[side];
  const scale = Math.max(Math.min(room("width"), room("height"), LARGEST_FIT), LEAST_SCALE);
  const centred = (side: keyof Size): number => (stage[side] - scale * picture[side]) / 2;
  return { x: centred("width"), y: centred("height"), scale };
}

export function panned({ x, y, scale }: Camera, by: Point): Camera {
  return { x: x + by.x, y: y + by.y, scale };
}

/** What is at `pivot` stays there. */
export function zoomed(camera: Camera, factor: number, pivot: Point): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, LEAST_SCALE), MOST_SCALE);
  const along = (axis: keyof Point): number =>
    pivot[axis] + (camera[axis] - pivot[axis]) * scale / camera.scale;
  return { x: along("x"), y: along("y"), scale };
}

export function showsAll({ x, y, scale }: Camera, picture: Size, stage: Size): boolean {
  return x >= 0 && y >= 0 && x + scale * picture.width <= stage.width &&
    y + scale * picture.height <= stage.height;
}

export function transformOf({ x, y, scale }: Camera): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

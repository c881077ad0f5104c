/** Packs boxes on a page in reading order, each as high as it can go. */

import { boundsOf, type Point, type Size } from "../../core/math/geometry.ts";
import type { Meter } from "../../core/model/meter.ts";

/** The width over the height that a page has unless another is asked for. */
const USUAL_ASPECT = 1.5;

/** A level stretch of the lower edge of what is packed so far. It lasts until the next one starts. */
interface Ledge {
  readonly x: number;
  readonly y: number;
}

/** Returns the top left corner of each box, with y pointing down. */
export function packBoxes(
  sizes: readonly Size[],
  gap: number,
  aspect: number | undefined,
  meter: Meter,
): Point[] {
  const padded = sizes.map(({ width, height }) => ({ width: width + gap, height: height + gap }));
  const widest = padded.reduce((most, { width }) => Math.max(most, width), 0);
  const area = padded.reduce((sum, { width, height }) => sum + width * height, 0);
  const target = aspect ?? USUAL_ASPECT;
  let best = { corners: [] as Point[], badness: Infinity };
  for (
    let width = Math.max(widest, Math.sqrt(area * target) / 2), tries = 0;
    tries < 14;
    tries++, width *= 1.15
  ) {
    const corners = packWithin(padded, width, meter);
    const page = boundsOf(
      corners.map(({ x, y }, at) => ({ x: x + padded[at].width, y: y + padded[at].height })),
    );
    const skew = Math.max(page.right / page.top / target, page.top * target / page.right);
    const badness = page.right * page.top * (aspect ? skew * skew : Math.sqrt(skew));
    if (badness < best.badness) best = { corners, badness };
  }
  return best.corners;
}

function packWithin(sizes: readonly Size[], pageWidth: number, meter: Meter): Point[] {
  let skyline: Ledge[] = [{ x: 0, y: 0 }];
  return sizes.map(({ width, height }) => {
    meter.spend(20 * skyline.length);
    let corner = { x: 0, y: Infinity };
    for (let first = 0; first < skyline.length && skyline[first].x + width <= pageWidth; first++) {
      const { x } = skyline[first];
      let y = 0;
      for (let at = first; at < skyline.length && skyline[at].x < x + width; at++) {
        y = Math.max(y, skyline[at].y);
      }
      if (y < corner.y) corner = { x, y };
    }
    const end = corner.x + width;
    skyline = [
      ...skyline.filter(({ x }) => x < corner.x),
      { x: corner.x, y: corner.y + height },
      { x: end, y: skyline.findLast(({ x }) => x <= end)!.y },
      ...skyline.filter(({ x }) => x > end),
    ].filter(({ y }, at, all) => at === 0 || y !== all[at - 1].y);
    return corner;
  });
}

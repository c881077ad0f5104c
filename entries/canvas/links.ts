/** Links as a PDF holds them: rectangles, and addresses in ASCII. */

import { boundsOf, type Box, padded } from "../../core/math/geometry.ts";
import { nodeBox } from "../../render/bounds.ts";
import type { Subject } from "../../render/subject.ts";
import { stepsAlong } from "./edge_path.ts";

/** In points: how much of an edge one rectangle covers, and how far it reaches to the sides. */
const STRETCH = 24;
const REACH = 2;

/** One rectangle around a whole edge would also catch clicks on whatever is near it. */
export function outlineAreas({ kind, drawn }: Subject): Box[] {
  if (kind === "node") return [nodeBox(drawn)];
  if (kind !== "edge") return [];
  return drawn.splines.flatMap((spline) => {
    const path = stepsAlong(spline, STRETCH);
    return path.slice(1).map((end, index) => padded(boundsOf([path[index], end]), REACH));
  });
}

/** Whatever is not printable ASCII becomes the escaped bytes of its UTF-8. */
export function asciiUrl(url: string): string {
  return url.trim().replace(/[^!-~]+/g, (run) => encodeURI(run.toWellFormed()));
}
